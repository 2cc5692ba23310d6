import { join } from 'node:path';
import { type LocalOptions, runScheduled, startLocal } from '../local/start.ts';

export const SERVICE_KEY = 'a-key-for-tests';

let made = 0;
export const unique = (prefix: string): string => `${prefix}${++made}`;

type HeaderValues = Readonly<Record<string, string>>;

export interface TestResponse<Body = unknown> {
  readonly status: number;
  readonly headers: Headers;
  readonly text: string;
  /** The parsed text if it is JSON, and otherwise undefined. Nothing checks it against `Body`. */
  readonly body: Body;
}

export type TestParlor = Awaited<ReturnType<typeof openParlor>>;
export type TestPlayer = ReturnType<TestParlor['player']>;

/**
 * The built Worker in workerd, on a fresh D1 with the real migrations, called over loopback HTTP.
 */
export async function openParlor(options: Partial<LocalOptions> = {}) {
  const dist = join(import.meta.dirname, '../../dist');
  const logs: string[] = [];
  const onLog = (line: string) => logs.push(line);
  const miniflare = await startLocal({
    dist,
    port: 0,
    serviceKey: SERVICE_KEY,
    rateLimit: false,
    onLog,
    ...options,
  });
  const url = (await miniflare.ready).origin;
  const db = await miniflare.getD1Database('DB');
  let closing: Promise<void> | undefined;

  async function call<Body>(
    method: string,
    path: string,
    body: unknown,
    headers: HeaderValues,
  ): Promise<TestResponse<Body>> {
    const raw = body === undefined || typeof body === 'string' || body instanceof Uint8Array;
    const response = await fetch(url + path, {
      method,
      headers: raw ? headers : { 'Content-Type': 'application/json', ...headers },
      body: raw ? body : JSON.stringify(body),
    });
    const text = await response.text();
    const isJson = response.headers.get('Content-Type')?.includes('json');
    const json = isJson ? JSON.parse(text) : undefined;
    return { status: response.status, headers: response.headers, text, body: json };
  }

  function client(identity: HeaderValues) {
    const sender =
      (method: string) =>
      <Body = unknown>(path: string, body?: unknown, headers?: HeaderValues) =>
        call<Body>(method, path, body, { ...identity, ...headers });
    return {
      get: <Body = unknown>(path: string, headers?: HeaderValues) =>
        sender('GET')<Body>(path, undefined, headers),
      post: sender('POST'),
      put: sender('PUT'),
      patch: sender('PATCH'),
      delete: sender('DELETE'),
    };
  }

  return {
    url,
    miniflare,
    logs,
    sweep: () => runScheduled(miniflare),
    ...client({}),
    as: client,
    player(room = unique('room'), id = unique('player'), name = id) {
      const identity = {
        'Parlor-Player': id,
        'Parlor-Room': room,
        'Parlor-Name': encodeURIComponent(name),
      };
      return { id, room, ...client({ Authorization: `Bearer ${SERVICE_KEY}`, ...identity }) };
    },
    async sql(query: string, ...values: unknown[]) {
      const { results } = await db
        .prepare(query)
        .bind(...values)
        .all();
      return results;
    },
    close() {
      closing ??= miniflare.dispose();
      return closing;
    },
  };
}

/** The wallets whose balance is not the sum of their ledger. */
export const UNBALANCED = `SELECT id FROM wallets
  WHERE balance != (SELECT coalesce(sum(amount), 0) FROM ledger WHERE wallet = wallets.id) OR balance < 0`;

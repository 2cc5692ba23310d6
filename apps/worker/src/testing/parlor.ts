import { join } from 'node:path';
import { runScheduled, startLocal } from '../local/start.ts';

export const SERVICE_KEY = 'a-key-for-tests';

let made = 0;
export const unique = (prefix) => `${prefix}${++made}`;

/** The built Worker in workerd, on a fresh D1 with the real migrations, called over loopback HTTP. */
export async function openParlor(options = {}) {
  const dist = join(import.meta.dirname, '../../dist');
  const logs = [];
  const onLog = (line) => logs.push(line);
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

  async function call(method, path, body, headers = {}) {
    const raw = body === undefined || typeof body === 'string' || body instanceof Uint8Array;
    const response = await fetch(url + path, {
      method,
      headers: raw ? headers : { 'Content-Type': 'application/json', ...headers },
      body: raw ? body : JSON.stringify(body),
    });
    const text = await response.text();
    const json = /json/.test(response.headers.get('Content-Type')) ? JSON.parse(text) : undefined;
    return { status: response.status, headers: response.headers, text, body: json };
  }

  const client = (identity) => ({
    get: (path, headers) => call('GET', path, undefined, { ...identity, ...headers }),
    ...Object.fromEntries(
      ['post', 'put', 'patch', 'delete'].map((method) => [
        method,
        (path, body, headers) =>
          call(method.toUpperCase(), path, body, { ...identity, ...headers }),
      ]),
    ),
  });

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
    sql: async (query, ...values) =>
      (
        await db
          .prepare(query)
          .bind(...values)
          .all()
      ).results,
    close: () => miniflare.dispose(),
  };
}

/** The wallets whose balance is not the sum of their ledger. */
export const UNBALANCED = `SELECT id FROM wallets
  WHERE balance != (SELECT coalesce(sum(amount), 0) FROM ledger WHERE wallet = wallets.id) OR balance < 0`;

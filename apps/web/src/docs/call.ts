import { forgetNotes } from '../fair/notes.ts';
import { forgetGuest, guestToken } from '../page/guest.ts';
import type { Route, Scheme } from './openapi.ts';

const TIMEOUT_MS = 15_000;
const LONGEST_ANSWER = 20_000;

export interface Caller {
  readonly scheme: Scheme;
  /** The token or the key. A guest's may be empty, for this browser's own. */
  readonly bearer: string;
  /** Who acts and where. Empty ones are not sent. */
  readonly headers: Readonly<Record<string, string>>;
}

export const isOwnGuest = (caller: Caller | undefined): boolean =>
  caller?.scheme === 'guestToken' && caller.bearer === '';

/** A request as its form describes it. */
export interface Call {
  readonly route: Route;
  /** The path's and the query's parameters. */
  readonly values: Readonly<Record<string, string>>;
  /** There is none on a public route. */
  readonly caller: Caller | undefined;
  readonly body: string | File | undefined;
}

export interface Outcome {
  /** The request's line, the status and the body, to be shown. */
  readonly text: string;
  /** A token or an id that the answer gave. */
  readonly token?: string | undefined;
  readonly id?: string | undefined;
  /** Whether the caller has been erased, so that their token is of no more use. */
  readonly isErased?: boolean;
}

function urlOf({ route, values }: Call): URL {
  const path = route.path.replace(/{(\w+)}/g, (_, name) =>
    encodeURIComponent(values[name] || name.toUpperCase()),
  );
  const url = new URL(path, location.origin);
  for (const { name, in: place } of route.parameters ?? []) {
    const value = values[name];
    if (place === 'query' && value) url.searchParams.set(name, value);
  }
  return url;
}

function headersOf({ caller, body }: Call, bearer: string): [string, string][] {
  const headers = Object.entries(caller?.headers ?? {}).filter(([, value]) => value !== '');
  if (caller) headers.unshift(['Authorization', `Bearer ${bearer}`]);
  if (typeof body === 'string') headers.push(['Content-Type', 'application/json']);
  return headers;
}

const quoted = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

/** The same call for a shell. It names a variable in place of a token or key. */
export function curlOf(call: Call): string {
  const { route, body, caller } = call;
  const variable = caller?.scheme === 'serviceKey' ? '$PARLOR_SERVICE_KEY' : '$TOKEN';
  const method = route.method === 'get' ? '' : ` -X ${route.method.toUpperCase()}`;
  const lines = [`curl${method} ${quoted(urlOf(call).href)}`];
  for (const [name, value] of headersOf(call, variable)) {
    const header = `${name}: ${value}`;
    lines.push(name === 'Authorization' ? `-H "${header}"` : `-H ${quoted(header)}`);
  }
  if (typeof body === 'string') lines.push(`-d ${quoted(body.replace(/\n\s*/g, ' '))}`);
  else if (route.requestBody) lines.push(`--data-binary ${quoted(`@${body?.name ?? 'FILE'}`)}`);
  return lines.join(' \\\n  ');
}

function fetchWith(call: Call, bearer: string): Promise<Response> {
  return fetch(urlOf(call), {
    method: call.route.method.toUpperCase(),
    headers: headersOf(call, bearer),
    body: call.body ?? null,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
}

/** A guest whom the server has forgotten, as after an erasure, is replaced. */
async function fetchAsOwnGuest(call: Call): Promise<Response> {
  const response = await fetchWith(call, await guestToken());
  if (response.status !== 401) return response;
  forgetGuest();
  return fetchWith(call, await guestToken());
}

const textOrNone = (value: unknown): string | undefined =>
  typeof value === 'string' ? value : undefined;

export async function send(call: Call): Promise<Outcome> {
  const { route, caller } = call;
  const isOwn = isOwnGuest(caller);
  const response = await (isOwn ? fetchAsOwnGuest(call) : fetchWith(call, caller?.bearer ?? ''));
  const isErased = response.ok && route.method === 'delete' && route.path === '/v1/me';
  if (isErased && isOwn) {
    forgetGuest();
    forgetNotes();
  }

  const body = await response.text();
  const isJson = response.headers.get('Content-Type')?.includes('json');
  const json: Record<string, unknown> | undefined = isJson ? JSON.parse(body) : undefined;
  const shown = json ? JSON.stringify(json, null, 2) : body;
  const { pathname, search } = urlOf(call);
  const request = `${route.method.toUpperCase()} ${pathname}${search}`;
  return {
    text: `${request}\n${response.status}\n\n${shown.slice(0, LONGEST_ANSWER)}`,
    token: textOrNone(json?.token),
    id: textOrNone(json?.id),
    isErased,
  };
}

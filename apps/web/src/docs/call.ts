import { forgetNotes } from '../fair/notes.ts';
import { forgetGuest, guestToken } from '../page/player.ts';
import { accessOf, type Route } from './openapi.ts';

const TIMEOUT_MS = 15_000;
const LONGEST_ANSWER = 20_000;

/** A request as its form describes it. */
export interface Call {
  readonly route: Route;
  /** The path's and the query's parameters, and the headers that go with the service key. */
  readonly values: Readonly<Record<string, string>>;
  /** A token or the service key. If it is empty, this browser's own token is sent. */
  readonly bearer: string;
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

export const SERVICE_HEADERS = ['Parlor-Player', 'Parlor-Room'];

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

function headersOf({ route, values, body }: Call, bearer: string): [string, string][] {
  const headers: [string, string][] = [];
  if (accessOf(route) !== 'public') headers.push(['Authorization', `Bearer ${bearer}`]);
  for (const name of SERVICE_HEADERS) {
    if (values[name]) headers.push([name, values[name]]);
  }
  if (typeof body === 'string') headers.push(['Content-Type', 'application/json']);
  return headers;
}

const quoted = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

/** The same call for a shell. It names a variable in place of a token or key. */
export function curlOf(call: Call): string {
  const { route, body } = call;
  const variable = accessOf(route) === 'service' ? '$PARLOR_SERVICE_KEY' : '$TOKEN';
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
  const { route, bearer } = call;
  const isOwn = accessOf(route) === 'service-or-guest' && bearer === '';
  const response = await (isOwn ? fetchAsOwnGuest(call) : fetchWith(call, bearer));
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

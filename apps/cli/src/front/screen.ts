import type { IncomingHttpHeaders, IncomingMessage, OutgoingHttpHeaders } from 'node:http';

// What may pass the front. Miniflare obeys MF-* headers, believes CF-* ones and has routes of its
// own under /cdn-cgi/, since it expects only its developer to reach it.

export interface Refusal {
  readonly status: number;
  readonly code: string;
  readonly detail: string;
}

const TRUSTED_HEADER = /^(mf|cf)[-_]/;

/** These describe one connection, and the front has two. */
const CONNECTION_HEADERS = new Set([
  'connection',
  'expect',
  'http2-settings',
  'keep-alive',
  'proxy-authorization',
  'proxy-connection',
  'te',
  'trailer',
  'transfer-encoding',
  'upgrade',
]);

/** A name or an address, and a port. workerd joins it to the path, so it must not hold one. */
const HOST = /^([\w.-]+|\[[\da-f:.]+\])(:\d{1,5})?$/i;
const PATH = /^\/[!-~]*$/;
const ESCAPE = /%([\da-f]{2})/gi;
/** Nothing on the way decodes a path more than once, so this leaves a margin. */
const DECODINGS = 3;

const MALFORMED = {
  status: 400,
  code: 'bad-request',
  detail: 'That request has no usable Host header or path.',
};
const NOT_FOUND = { status: 404, code: 'not-found', detail: 'There is nothing at that address.' };

/** Looks for the word anywhere in the path, so that no way of resolving dots or slashes matters. */
function namesMiniflareRoute(target: string): boolean {
  let [path = ''] = target.split('?');
  for (let round = 0; round < DECODINGS; round++) {
    path = path.replace(ESCAPE, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  }
  // A URL's parser drops tabs and line breaks.
  return path.replace(/\s/g, '').toLowerCase().includes('cdn-cgi');
}

/** Why a request may not pass. Undefined if it may. */
export function findRefusal({ url = '', headers }: IncomingMessage): Refusal | undefined {
  const { host = '' } = headers;
  if (!HOST.test(host) || !URL.canParse(`http://${host}`) || !PATH.test(url)) return MALFORMED;
  return namesMiniflareRoute(url) ? NOT_FOUND : undefined;
}

/** The headers that go on, in either direction. Node has put their names in lower case. */
export function passingHeaders(headers: IncomingHttpHeaders): OutgoingHttpHeaders {
  const passing = Object.entries(headers).filter(
    ([name]) => !TRUSTED_HEADER.test(name) && !CONNECTION_HEADERS.has(name),
  );
  return Object.fromEntries(passing);
}

/** What Miniflare is sent: the caller's own Host, and its address as Cloudflare would give it. */
export function headersForApi({ headers, socket }: IncomingMessage): OutgoingHttpHeaders {
  // A server that listens on :: sees an IPv4 caller as ::ffff:192.168.1.7.
  const address = socket.remoteAddress?.replace(/^::ffff:(?=\d+\.)/, '') ?? 'unknown';
  return { ...passingHeaders(headers), 'cf-connecting-ip': address };
}

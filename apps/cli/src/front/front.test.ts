import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { listen } from '../serve/listen.ts';
import { Front } from './front.ts';

const WEBSOCKET = ['Connection: Upgrade', 'Upgrade: websocket'];
const HIDDEN_REQUEST = 'GET /cdn-cgi/mf/reload HTTP/1.1\r\nHost: localhost\r\n\r\n';

async function echoBody(incoming, response) {
  response.end(await text(incoming));
}

async function open(server) {
  onTestFinished(() => void server.close().closeAllConnections());
  return listen(server, '127.0.0.1', 0);
}

/** A front before a server that notes each request. `send` gives all that a raw request gets. */
async function openFront(answer = echoBody) {
  const seen = [];
  const api = createServer((incoming, response) => {
    seen.push({ url: incoming.url, headers: incoming.headers });
    answer(incoming, response);
  });
  const front = new Front();
  front.leadTo(`http://127.0.0.1:${await open(api)}`);
  const port = await open(front.server);
  const dial = () => connect({ host: '127.0.0.1', port });
  function send(line, headers = [], body = '', hostHeader = 'Host: parlor.test') {
    const socket = dial();
    const head = [`${line} HTTP/1.1`, hostHeader, 'Connection: close', ...headers];
    socket.write([...head, '', body].join('\r\n'));
    return text(socket);
  }
  return { api, seen, send, dial, url: `http://127.0.0.1:${port}` };
}

test.each([
  ['a request', []],
  ['a WebSocket', WEBSOCKET],
])("%s loses Miniflare's and Cloudflare's headers, and keeps the rest", async (_, upgrade) => {
  const { seen, send } = await openFront();
  const trusted = ['MF-Original-URL', 'mf-cf-blob', 'Mf-Op', 'cF-Ray', 'CF-Connecting-IP', 'MF_Op'];
  const headers = [...trusted, ...trusted].map((name) => `${name}: 203.0.113.9`);
  await send('GET /v1/wallet?a=%2F', [...headers, ...upgrade, 'Parlor-Club: lanes']);
  const { connection, upgrade: __, ...passed } = seen[0].headers;
  expect(seen[0].url).toBe('/v1/wallet?a=%2F');
  expect(passed).toEqual({
    host: 'parlor.test',
    'parlor-club': 'lanes',
    'cf-connecting-ip': '127.0.0.1',
  });
});

test.each([
  '/cdn-cgi/platform-proxy',
  '/CDN-CGI/handler/scheduled',
  '//cdn-cgi/mf/reload',
  '/v1/../cdn-cgi/mf/reload',
  '/v1/%2e%2E/cdn-cgi/mf/reload',
  '/%63dn%2Dcgi%2fmf/reload',
  '/%2563dn-cgi/mf/reload',
  '/cdn%09-cgi/mf/reload',
  '/%ff\\..\\cdn-cgi\\mf',
  '/#/../cdn-cgi/mf/reload',
])('%s is not found, and the API never hears of it', async (path) => {
  const { seen, send } = await openFront();
  expect(await send(`GET ${path}`)).toMatch(/^HTTP\/1.1 404.*"code":"not-found"/s);
  expect(await send(`GET ${path}`, WEBSOCKET)).toMatch(/^HTTP\/1.1 404/);
  expect(seen).toEqual([]);
});

test.each([
  ['GET http://localhost/v1/health', 'Host: localhost'],
  ['OPTIONS *', 'Host: localhost'],
  ['GET /', 'Host: localhost/cdn-cgi/platform-proxy?'],
  ['GET /', 'Host: ada@localhost'],
  ['GET /', 'Host: localhost:99999'],
  ['GET /', 'Accept: */*'],
])('%s with %s is a bad request', async (line, host) => {
  const { seen, send } = await openFront();
  expect(await send(line, [], '', host)).toMatch(/^HTTP\/1.1 400/);
  expect(seen).toEqual([]);
});

const CHUNKED = `${HIDDEN_REQUEST.length.toString(16)}\r\n${HIDDEN_REQUEST}\r\n0\r\n\r\n`;
const LENGTH = `Content-Length: ${HIDDEN_REQUEST.length}`;

test.each([
  ['GET', ['Transfer-Encoding: chunked'], CHUNKED],
  ['DELETE', ['Connection: content-length', LENGTH], HIDDEN_REQUEST],
  ['GET', [...WEBSOCKET, LENGTH], HIDDEN_REQUEST],
  ['POST', ['Connection: Upgrade', 'Upgrade: h2c', LENGTH], HIDDEN_REQUEST],
])('the body of a %s with %j stays a body', async (method, headers, body) => {
  const { seen, send } = await openFront();
  expect(await send(`${method} /`, headers, body)).toContain(HIDDEN_REQUEST);
  expect(seen.map(({ url }) => url)).toEqual(['/']);
});

test("a refused WebSocket gets the API's answer, and what follows it goes nowhere", async () => {
  const { seen, send } = await openFront((_, response) => response.writeHead(403).end('No.'));
  const answer = await send('GET /v1/live/1', WEBSOCKET, HIDDEN_REQUEST);
  expect(answer).toMatch(/^HTTP\/1.1 403.*\r\n\r\nNo\.$/s);
  expect(seen.map(({ url }) => url)).toEqual(['/v1/live/1']);
});

test.each(['caller', 'API'])(
  'a WebSocket that the %s drops is closed at both ends',
  async (who) => {
    const { api, dial } = await openFront();
    const caller = dial();
    caller.write(['GET / HTTP/1.1', 'Host: parlor.test', ...WEBSOCKET, '', ''].join('\r\n'));
    const [, atApi] = await once(api, 'upgrade');
    atApi.write(['HTTP/1.1 101 Switching Protocols', ...WEBSOCKET, '', 'hello'].join('\r\n'));
    let heard = '';
    caller.on('data', (data) => {
      heard += data;
    });
    await expect.poll(() => heard, { timeout: 30_000 }).toMatch(/^HTTP\/1.1 101.*\r\n\r\nhello$/s);

    const [dropped, other] = who === 'API' ? [atApi, caller] : [caller, atApi];
    dropped.resetAndDestroy();
    await once(other.resume(), 'end');
    other.destroy();
  },
);

test('a body is streamed, in both directions', async () => {
  const { url } = await openFront((incoming, response) => incoming.pipe(response));
  const upload = request(url, { method: 'POST' });
  upload.write('first');
  const [response] = await once(upload, 'response');
  expect(String(await once(response, 'data'))).toBe('first');
  upload.end('second');
  expect(await text(response)).toBe('second');
});

test('an answer that breaks off does not look whole', async () => {
  const { url } = await openFront((_, response) =>
    response.write('half', () => response.destroy()),
  );
  await expect(fetch(url).then((response) => response.text())).rejects.toThrow();
});

test('when a caller leaves, its request to the API ends too', async () => {
  const { api, url } = await openFront(() => undefined);
  const leaving = request(url).on('error', () => undefined);
  leaving.end();
  const [, response] = await once(api, 'request');
  leaving.destroy();
  await once(response, 'close');
  expect(response.writableEnded).toBe(false);
});

test('while the API is away, callers are told to try again', async () => {
  const { api, send, url } = await openFront();
  await once(api.close(), 'close');
  const response = await fetch(url, { method: 'POST', body: 'X'.repeat(1_000_000) });
  expect([response.status, response.headers.get('Retry-After')]).toEqual([503, '1']);
  expect(await response.json()).toMatchObject({ code: 'unavailable' });
  expect(await send('GET /v1/live/1', WEBSOCKET)).toMatch(/^HTTP\/1.1 503/);
});

test('a request that comes before the first start waits for it', async () => {
  const front = new Front();
  const url = `http://127.0.0.1:${await open(front.server)}`;
  const answer = fetch(url, { method: 'POST', body: 'early' });
  await once(front.server, 'request');
  front.leadTo(`http://127.0.0.1:${await open(createServer(echoBody))}`);
  expect(await (await answer).text()).toBe('early');
});

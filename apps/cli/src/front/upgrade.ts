import {
  type IncomingMessage,
  type OutgoingHttpHeaders,
  request,
  type Server,
  STATUS_CODES,
} from 'node:http';
import type { Socket } from 'node:net';
import { pipeline } from 'node:stream';
import { API_AWAY } from './answers.ts';
import { headersForApi, passingHeaders } from './screen.ts';

// Node hands over the bare socket of a request that has an Upgrade header.

const UPGRADE = { connection: 'Upgrade', upgrade: 'websocket' };

/** A phone that leaves the network says nothing, so a silent connection is probed after this long. */
const PROBE_AFTER_MS = 60_000;

export function isWebSocket({ method, headers }: IncomingMessage): boolean {
  const hasBody = Number(headers['content-length']) > 0 || 'transfer-encoding' in headers;
  return method === 'GET' && headers.upgrade?.toLowerCase() === 'websocket' && !hasBody;
}

function headOf(firstLine: string, headers: OutgoingHttpHeaders): Buffer {
  const lines = Object.entries(headers).flatMap(([name, values = []]) =>
    [values].flat().map((value) => `${name}: ${value}`),
  );
  return Buffer.from([firstLine, ...lines, '', ''].join('\r\n'), 'latin1');
}

function writeHead(socket: Socket, status: number, headers: OutgoingHttpHeaders): void {
  socket.write(headOf(`HTTP/1.1 ${status} ${STATUS_CODES[status]}`, headers));
}

/**
 * Has the server read the request again as a plain one. Java's client, for one, offers HTTP/2 in
 * this way with every request.
 */
export function declineUpgrade(incoming: IncomingMessage, server: Server): void {
  const { method, url, httpVersion, headers, socket } = incoming;
  const plain = { ...headers, upgrade: undefined, connection: 'close' };
  socket.unshift(headOf(`${method} ${url} HTTP/${httpVersion}`, plain));
  server.emit('connection', socket);
}

/** The caller's bytes go on only once the API has agreed, or they could be a second request. */
export function passWebSocket(incoming: IncomingMessage, apiUrl: string): void {
  const { socket } = incoming;
  const headers = { ...headersForApi(incoming), ...UPGRADE };
  const outgoing = request(apiUrl, { path: incoming.url, headers, agent: false }).end();
  const hangUp = (): void => socket.destroySoon();
  socket.on('close', () => outgoing.destroy());

  outgoing.on('upgrade', (answer, api, head) => {
    writeHead(socket, 101, { ...passingHeaders(answer.headers), ...UPGRADE });
    api.unshift(head);
    api.setNoDelay();
    socket.setKeepAlive(true, PROBE_AFTER_MS);
    pipeline(socket, api, () => undefined);
    pipeline(api, socket, hangUp);
  });
  outgoing.on('response', (answer) => {
    const status = answer.statusCode ?? API_AWAY.status;
    writeHead(socket, status, { ...passingHeaders(answer.headers), connection: 'close' });
    pipeline(answer, socket, hangUp);
  });
  outgoing.on('error', () => {
    if (socket.bytesWritten === 0) writeHead(socket, API_AWAY.status, { connection: 'close' });
    hangUp();
  });
}

import { EventEmitter, once } from 'node:events';
import { createServer, type IncomingMessage, request, type ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { API_AWAY, refuse, relay } from './answers.ts';
import { findRefusal, headersForApi } from './screen.ts';
import { declineUpgrade, isWebSocket, passWebSocket } from './upgrade.ts';

function passRequest(incoming: IncomingMessage, response: ServerResponse, apiUrl: string): void {
  const headers = headersForApi(incoming);
  // Node would send a GET's body unframed, and workerd would read it as a second request.
  if (incoming.headers['transfer-encoding']) headers['transfer-encoding'] = 'chunked';
  // Each has a connection of its own, since a busy workerd may close a kept one as it is reused.
  const options = { method: incoming.method, path: incoming.url, headers, agent: false };
  const outgoing = request(apiUrl, options, (answer) => relay(answer, response));
  outgoing.on('error', () => {
    if (!response.headersSent) refuse(response, API_AWAY);
  });
  // A caller that is answered in mid-upload may not read the answer until it has sent the rest.
  outgoing.on('close', () => incoming.unpipe(outgoing).resume());
  response.on('close', () => outgoing.destroy());
  incoming.pipe(outgoing);
}

/**
 * The server that other machines reach, in the place of Cloudflare's edge. It keeps no connection
 * to Miniflare, so it is unharmed when that starts again.
 */
export class Front {
  readonly server = createServer();
  private readonly events = new EventEmitter();
  /** Requests that come before the first start wait for it. */
  private readonly apiUrl: Promise<string> = once(this.events, 'start').then(([url]) => url);

  constructor() {
    this.server.on('request', (incoming, response) => void this.answer(incoming, response));
    this.server.on('upgrade', (incoming, _, head) => void this.upgrade(incoming, head));
  }

  leadTo(apiUrl: string): void {
    this.events.emit('start', apiUrl);
  }

  private async answer(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const refusal = findRefusal(incoming);
    if (refusal) return refuse(response, refusal);
    const apiUrl = await this.apiUrl;
    if (!incoming.socket.destroyed) passRequest(incoming, response, apiUrl);
  }

  private async upgrade(incoming: IncomingMessage, head: Buffer): Promise<void> {
    const socket: Socket = incoming.socket;
    socket.unshift(head);
    if (!isWebSocket(incoming) || findRefusal(incoming)) {
      return declineUpgrade(incoming, this.server);
    }
    // Node has stopped listening for this socket's errors, and one that nobody hears ends Parlor.
    socket.on('error', () => socket.destroy());
    const apiUrl = await this.apiUrl;
    if (!socket.destroyed) passWebSocket(incoming, apiUrl);
  }
}

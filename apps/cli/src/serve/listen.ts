import { once } from 'node:events';
import { createServer, type Server } from 'node:net';
import { LOOPBACK } from '../network.ts';

function explain({ code }: NodeJS.ErrnoException, host: string, port: number): string {
  if (code === 'EADDRNOTAVAIL' || code === 'EAFNOSUPPORT') {
    return `This machine has no address ${host}. Set PARLOR_HOST to one that it has, or to 0.0.0.0 for all.`;
  }
  const trouble = code === 'EADDRINUSE' ? 'is already in use' : 'cannot be opened';
  return `Port ${port} ${trouble}. Choose another with PARLOR_PORT.`;
}

/** Gives the port, which is any free one if 0 was asked for. */
export async function listen(server: Server, host: string, port: number): Promise<number> {
  await once(server.listen(port, host), 'listening').catch((error) => {
    throw new Error(explain(error, host, port));
  });
  const bound = server.address();
  if (bound === null || typeof bound === 'string') throw new Error('The server has no port.');
  return bound.port;
}

/** Sees that Miniflare will be able to have this port. */
export async function checkPort(port: number): Promise<void> {
  const probe = createServer();
  await listen(probe, LOOPBACK, port);
  await once(probe.close(), 'close');
}

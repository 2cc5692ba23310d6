import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';

// One process at a time may open a data folder. Its holder answers on a port with a word that it also wrote to a
// file. Unlike a lock file or a process id, that cannot outlive a crash and keep Parlor from starting.

const PATIENCE_MS = 2000;

async function isHeld(file: string): Promise<boolean> {
  try {
    const [port, word] = readFileSync(file, 'utf8').split(' ');
    const socket = connect(Number(port), '127.0.0.1');
    const heard = await once(socket, 'data', { signal: AbortSignal.timeout(PATIENCE_MS) }).finally(() =>
      socket.destroy(),
    );
    return String(heard) === word;
  } catch {
    return false;
  }
}

/** Holds the folder until this process ends. */
export async function holdDataDir(dataDir: string): Promise<void> {
  const file = join(dataDir, 'holder');
  if (await isHeld(file)) throw new Error(`Another Parlor is using ${dataDir}. Stop it first.`);
  const word = randomUUID();
  const server = createServer((socket) => socket.on('error', () => undefined).end(word));
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const address = server.address();
  writeFileSync(file, `${typeof address === 'object' && address?.port} ${word}`);
}

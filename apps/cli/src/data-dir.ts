import { once } from 'node:events';
import { fstatSync, mkdirSync, openSync, readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { lockAddress, takeLock } from './lock.ts';

const ANSWER_TIMEOUT_MS = 2000;

/**
 * The first release takes no lock. It writes a port and a word to a file, and answers on that port
 * with the word.
 */
async function isHeldByFirstRelease(dataDir: string): Promise<boolean> {
  try {
    const [port, word] = readFileSync(join(dataDir, 'holder'), 'utf8').split(' ');
    const socket = connect(Number(port), '127.0.0.1');
    const answer = once(socket, 'data', { signal: AbortSignal.timeout(ANSWER_TIMEOUT_MS) });
    const heard = await answer.finally(() => socket.destroy());
    return String(heard) === word;
  } catch {
    return false;
  }
}

/** The same name by whichever path the folder is reached, and another for a copy of it. */
function lockNameOf(dataDir: string): string {
  // It stays open, so that no new folder is given its inode if it is deleted.
  const folder = openSync(dataDir, 'r');
  const { dev, ino } = fstatSync(folder, { bigint: true });
  return `parlor-${dev}-${ino}`;
}

/**
 * Keeps every other Parlor out of the folder until this process ends. Makes the folder, but writes
 * nothing in it.
 */
export async function holdDataDir(dataDir: string): Promise<void> {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const outcome = await takeLock(lockAddress(lockNameOf(dataDir)));
  if (outcome === 'held-silently') {
    throw new Error(
      `Another Parlor is using ${dataDir}, and seems to be suspended, as by Ctrl-Z. ` +
        'Type fg in its terminal and stop it with Ctrl-C, or end its process with kill -9.',
    );
  }
  if (outcome === 'held' || (await isHeldByFirstRelease(dataDir))) {
    throw new Error(`Another Parlor is using ${dataDir}. Stop it first.`);
  }
}

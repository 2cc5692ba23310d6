import { randomBytes, randomUUID } from 'node:crypto';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

/** More than SQLite needs to open a database and write one move. */
const PROBE_BYTES = 256 * 1024;

/**
 * Finds out by writing, because a count of free blocks misses a quota, and a disk that has run out
 * of inodes.
 */
export async function isDiskFull(folder: string): Promise<boolean> {
  const probe = join(folder, `probe-${randomUUID()}`);
  try {
    await writeFile(probe, randomBytes(PROBE_BYTES));
    return false;
  } catch (error) {
    return (
      error instanceof Error &&
      'code' in error &&
      (error.code === 'ENOSPC' || error.code === 'EDQUOT')
    );
  } finally {
    await rm(probe, { force: true }).catch(() => undefined);
  }
}

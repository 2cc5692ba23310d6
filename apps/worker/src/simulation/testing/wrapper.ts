import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openParlor } from '../../testing/parlor.ts';

/** Faults that outlast the Worker's own retries. */
export const LASTING = Array(20).fill('read');

/** `read` fails the request's next query. `before` and `after` fail its next write, without or with its effect. */
export const withFaults = (faults) =>
  faults.length > 0 ? { 'Simulation-Faults': faults.join() } : {};

/** Runs the scheduled job as a request, so that it can meet faults and be measured like one. */
export const SWEEP = '/simulation/sweep';

/**
 * The built Worker behind entry.js, from a copy of its folder. `queries` are replacements for the SQL that it sends,
 * and `files` for the copy's files. With `sameLuck`, its ids, dice and questions are the same in every run.
 */
export async function openWrapped({ queries = [], files = [], sameLuck = false } = {}) {
  const dist = await mkdtemp(join(tmpdir(), 'parlor-simulation-'));
  await cp(join(import.meta.dirname, '../../../dist'), dist, { recursive: true });
  for (const [name, pattern, replacement] of files) {
    const text = await readFile(join(dist, name), 'utf8');
    if (!pattern.test(text)) throw new Error(`${name} no longer holds ${pattern}`);
    await writeFile(join(dist, name), text.replace(pattern, replacement));
  }
  const source = await readFile(join(import.meta.dirname, 'entry.js'), 'utf8');
  const entry = source.replace(
    'OPTIONS = {}',
    () => `OPTIONS = ${JSON.stringify({ queries, sameLuck })}`,
  );
  const parlor = await openParlor({ dist, entry });
  return {
    ...parlor,
    async close() {
      await parlor.close();
      await rm(dist, { recursive: true, force: true });
    },
  };
}

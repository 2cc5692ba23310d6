import { join } from 'node:path';
import { build } from 'esbuild';
import { openParlor } from '../../testing/parlor.ts';

/** Faults that outlast the Worker's own retries. */
export const LASTING = Array(20).fill('read');

/**
 * `read` fails the request's next query, and `spare` lets it through. `before` and `after` fail its
 * next write, without or with its effect.
 */
export const withFaults = (faults) =>
  faults.length > 0 ? { 'Simulation-Faults': faults.join() } : {};

/** Runs the scheduled job as a request, so that it can meet faults and be measured like one. */
export const SWEEP = '/simulation/sweep';

/**
 * The built Worker in workerd, behind entry.js. With `sameLuck`, its ids, dice and questions are
 * the same in every run.
 */
export async function openWrapped({ sameLuck = false } = {}) {
  const { outputFiles } = await build({
    entryPoints: [join(import.meta.dirname, 'entry.js')],
    bundle: true,
    write: false,
    format: 'esm',
    external: ['./worker.js'],
    define: { 'globalThis.SAME_LUCK': String(sameLuck) },
  });
  return openParlor({ entry: outputFiles[0].text });
}

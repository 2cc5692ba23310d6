import { CappedReader, HEAVY_FILES, type HeavyFile, ORDINARY_FILES } from '@parlor/files/testing';
import { type Figure, median } from './measure.ts';

const HEAP_MB = 64;
const MOST_TIMES = 3;
const ROUNDS = 3;

/**
 * The median time of reading a file in a fresh thread, or nothing if it does not fit that thread's
 * heap.
 */
async function timeOf({ reader, make }: HeavyFile): Promise<number | undefined> {
  const bytes = make();
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const capped = new CappedReader(HEAP_MB);
    const run = await capped.read(reader, bytes).catch(() => undefined);
    await capped.close();
    if (!run) return undefined;
    times.push(run.milliseconds);
  }
  return median(times);
}

export async function files(): Promise<Figure[]> {
  const ordinary = (await timeOf(ORDINARY_FILES.full)) ?? Number.NaN;
  const narrow = (await timeOf(ORDINARY_FILES.narrow)) ?? Number.NaN;
  const failed: string[] = [];
  let slowest = { name: '', time: 0 };
  for (const [name, file] of Object.entries(HEAVY_FILES)) {
    const time = await timeOf(file);
    if (time === undefined) failed.push(name);
    else if (time > slowest.time) slowest = { name, time };
  }

  const count = Object.keys(HEAVY_FILES).length;
  const beside = (time: number): string =>
    `${(slowest.time / time).toFixed(1)} times (${time.toFixed(0)} ms)`;
  return [
    {
      work: `the slowest of ${count} hostile files, beside workbooks of 10,000 games in 100 columns and in 24`,
      measured: `${beside(ordinary)} and ${beside(narrow)}, for ${slowest.name}`,
      target: `under ${MOST_TIMES} times the first`,
      holds: slowest.time < MOST_TIMES * ordinary,
    },
    {
      work: `those files, in a heap of ${HEAP_MB} MB`,
      measured: failed.length === 0 ? 'all fit' : `these do not fit: ${failed.join('; ')}`,
      target: 'all fit',
      holds: failed.length === 0,
    },
  ];
}

import { CappedReader, HEAVY_FILES, type HeavyFile, ORDINARY_FILES } from '@parlor/files/testing';
import { type Figure, median } from './measure.ts';

const HEAP_MB = 64;
const MOST_TIMES = 3;
const ROUNDS = 5;
/** One reading of each file picks out this many of the slowest, which are then timed properly. */
const SUSPECTS = 4;

/** The time to read a file in a fresh thread. It rejects if the file does not fit that heap. */
async function timeOf({ reader, make }: HeavyFile): Promise<number> {
  const capped = new CappedReader(HEAP_MB);
  try {
    return (await capped.read(reader, make())).milliseconds;
  } finally {
    await capped.close();
  }
}

/** Reads a file and the two ordinary ones in turn, and gives the medians of those rounds. */
async function compare(file: HeavyFile) {
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const time = await timeOf(file);
    const full = await timeOf(ORDINARY_FILES.full);
    const narrow = await timeOf(ORDINARY_FILES.narrow);
    rounds.push({ time, besideFull: time / full, besideNarrow: time / narrow });
  }
  return {
    time: median(rounds.map(({ time }) => time)),
    besideFull: median(rounds.map(({ besideFull }) => besideFull)),
    besideNarrow: median(rounds.map(({ besideNarrow }) => besideNarrow)),
  };
}

export async function files(): Promise<Figure[]> {
  const failed: string[] = [];
  const read: { name: string; file: HeavyFile; time: number }[] = [];
  for (const [name, file] of Object.entries(HEAVY_FILES)) {
    const time = await timeOf(file).catch(() => undefined);
    if (time === undefined) failed.push(name);
    else read.push({ name, file, time });
  }

  const compared = [];
  for (const { name, file } of read.sort((a, b) => b.time - a.time).slice(0, SUSPECTS)) {
    compared.push({ name, ...(await compare(file)) });
  }
  const slowest = compared.reduce((most, other) =>
    other.besideFull > most.besideFull ? other : most,
  );

  const count = Object.keys(HEAVY_FILES).length;
  const { name, time, besideFull, besideNarrow } = slowest;
  return [
    {
      work: `the slowest of ${count} hostile files, beside workbooks of 10,000 games in 100 columns and in 24`,
      measured: `${besideFull.toFixed(1)} and ${besideNarrow.toFixed(1)} times (${time.toFixed(0)} ms), for ${name}`,
      target: `under ${MOST_TIMES} times the first`,
      holds: besideFull < MOST_TIMES,
    },
    {
      work: `those files, in a heap of ${HEAP_MB} MB`,
      measured: failed.length === 0 ? 'all fit' : `these do not fit: ${failed.join('; ')}`,
      target: 'all fit',
      holds: failed.length === 0,
    },
  ];
}

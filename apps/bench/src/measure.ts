export interface Figure {
  readonly work: string;
  readonly measured: string;
  readonly target: string;
  readonly holds: boolean;
}

/** The value that `share` of the others lie below. */
export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * share)] ?? Number.NaN;
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

export async function milliseconds(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/**
 * Times two pieces of work in turn, after a round to warm up. `ratio` is the median of baseline
 * over ours.
 */
export async function alternate(
  ours: () => unknown,
  baseline: () => unknown,
  rounds = 7,
  warmUp = true,
) {
  const times: [number, number][] = [];
  for (let round = warmUp ? -1 : 0; round < rounds; round++) {
    const pair: [number, number] = [await milliseconds(ours), await milliseconds(baseline)];
    if (round >= 0) times.push(pair);
  }
  return {
    ratio: median(times.map(([mine, theirs]) => theirs / mine)),
    ours: median(times.map(([mine]) => mine)),
    baseline: median(times.map(([, theirs]) => theirs)),
  };
}

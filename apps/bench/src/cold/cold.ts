import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openParlor } from '@parlor/worker/testing';
import type { Cost } from '../end-to-end/metered-worker.ts';
import { bundleMeter, DIST } from '../end-to-end/workerd.ts';
import { type Figure, median } from '../measure.ts';
import { callsAtLimits } from './at-limits.ts';
import { everydayCalls } from './everyday.ts';
import { type Call, sendToNewIsolates } from './isolates.ts';

const ROUNDS = 5;
/** More at once would take too much memory. */
const ISOLATES_AT_ONCE = 16;
const MOST_MS = 10;
const MOST_QUERIES = 50;

/** Every kind of call, for each round, with what it needs stored in `dataDir`. */
async function prepareCalls(dataDir: string): Promise<[string, Call][]> {
  const parlor = await openParlor({ dist: DIST, dataDir, onLog: () => undefined });
  try {
    const calls: [string, Call][] = [];
    for (let round = 0; round < ROUNDS; round++) {
      calls.push(...Object.entries(await everydayCalls(parlor)));
      calls.push(...Object.entries(await callsAtLimits(parlor)));
    }
    return calls;
  } finally {
    await parlor.close();
  }
}

function figureFor(kind: string, costs: readonly Cost[]): Figure {
  const times = costs.map(({ busy }) => busy);
  const queries = Math.max(...costs.map(({ trips }) => trips));
  const rest = costs.some(({ forwarded }) => forwarded)
    ? ', and a Durable Object request'
    : `, ${queries} D1 queries`;
  return {
    work: `CPU for an isolate's first request: ${kind}`,
    measured: `median ${median(times)} ms, least ${Math.min(...times)} ms${rest}`,
    target: `under ${MOST_MS} ms, and at most ${MOST_QUERIES} queries`,
    holds: median(times) < MOST_MS && queries <= MOST_QUERIES,
  };
}

/**
 * The time for which the front Worker is not waiting, by workerd's clock of whole milliseconds.
 * Other work on the machine adds to it.
 */
export async function cold(): Promise<Figure[]> {
  const dataDir = mkdtempSync(join(tmpdir(), 'parlor-bench-'));
  try {
    const waiting = await prepareCalls(dataDir);
    const meter = await bundleMeter();
    const costsByKind = new Map<string, Cost[]>();
    while (waiting.length > 0) {
      const batch = waiting.splice(0, ISOLATES_AT_ONCE);
      const calls = batch.map(([, call]) => call);
      const costs = await sendToNewIsolates(calls, dataDir, meter);
      for (const [at, [kind]] of batch.entries()) {
        costsByKind.set(kind, [...(costsByKind.get(kind) ?? []), ...costs.slice(at, at + 1)]);
      }
    }
    return [...costsByKind].map(([kind, costs]) => figureFor(kind, costs));
  } finally {
    rmSync(dataDir, { recursive: true });
  }
}

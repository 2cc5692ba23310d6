import { afterAll, expect, test } from 'vitest';
import { CappedReader } from './testing/capped.ts';
import { mutantFor, TARGETS } from './testing/mutate.ts';

const ROUNDS = Number(process.env.FUZZ_ROUNDS ?? 400);
const SEED = process.env.FUZZ_SEED ?? 'fuzz';

const capped = new CappedReader(64);
afterAll(() => capped.close());

test.each(TARGETS)(
  'no mutation aimed at the %s reader makes it throw, hang or run out of memory',
  async (target) => {
    const outcomes = {};
    let slowest = 0;
    for (let round = 0; round < ROUNDS; round++) {
      const seed = `${SEED} ${target} ${round}`;
      const { reader, bytes } = mutantFor(target, seed);
      const { outcome, milliseconds } = await capped.read(reader, bytes).catch((cause) => {
        throw new Error(`The mutant with the seed "${seed}" broke the reader.`, { cause });
      });
      outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
      slowest = Math.max(slowest, milliseconds);
    }
    if (process.env.FUZZ_ROUNDS) {
      console.log(target, outcomes, `slowest: ${Math.round(slowest)} ms`);
    }
    // Mutants that were all read, or all refused, would have tried little.
    expect(Object.keys(outcomes).length).toBeGreaterThan(1);
    expect(outcomes.read).toBeGreaterThan(0);
  },
  180_000 + 20 * ROUNDS,
);

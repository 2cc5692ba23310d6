import { expect, test } from 'vitest';
import { GUARDS } from './testing/guards.ts';
import { replay } from './testing/replay/replay.ts';
import { SEED } from './testing/simulate.ts';

const OPERATIONS = 250;

/** A change to the stories changes every run, and one short run may then miss a rare race. */
const MOST_RUNS = 20;

test.each(GUARDS)(
  'without $guard, the check of $rule fails',
  async ({ guard, rule, ...removal }) => {
    const broken = {};
    let runs = 0;
    while (!broken[rule] && runs < MOST_RUNS) {
      runs++;
      const { violations } = await replay({
        seed: `${SEED}-${runs}`,
        operations: OPERATIONS,
        ...removal,
      });
      for (const violation of violations)
        broken[violation.rule] = (broken[violation.rule] ?? 0) + 1;
    }
    console.log(`Without ${guard}, after run ${runs}: ${JSON.stringify(broken)}`);
    expect(Object.keys(broken)).toContain(rule);
  },
);

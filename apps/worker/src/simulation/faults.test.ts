import { expect, test } from 'vitest';
import { GUARDS } from './testing/guards.ts';
import { SEED, simulate } from './testing/simulate.ts';

const operations = Number(process.env.SIMULATION_OPERATIONS ?? 500);

test('the books hold through races, repeats, lost answers and D1 errors', {
  timeout: 120_000 + operations * 200,
}, async () => {
  console.log(`SIMULATION_SEED=${SEED} SIMULATION_OPERATIONS=${operations}`);
  const { violations, ...report } = await simulate({ operations });
  console.log(JSON.stringify({ ...report, violations: violations.length }));
  expect(violations.slice(0, 20)).toEqual([]);
  expect(report.counts.acknowledged).toBeGreaterThan(operations / 2);
  for (const name of [
    'fault: read',
    'fault: before',
    'fault: after',
    'answers lost',
    'sent twice at once',
  ]) {
    expect(report.counts[name], name).toBeGreaterThan(0);
  }
});

if (process.env.SIMULATION_GUARDS === '1') {
  test.each(GUARDS)(
    'without %s, the simulation fails its check of %s',
    async (guard, rule, removed) => {
      const { violations } = await simulate({ operations, removed });
      const broken = {};
      for (const { rule } of violations) broken[rule] = (broken[rule] ?? 0) + 1;
      console.log(`Without ${guard}: ${JSON.stringify(broken)}`);
      expect(Object.keys(broken)).toContain(rule);
    },
    240_000,
  );
}

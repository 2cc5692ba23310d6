import { expect, test } from 'vitest';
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
  for (const name of ['fault: read', 'fault: before', 'fault: after', 'answers lost', 'sent twice at once']) {
    expect(report.counts[name], name).toBeGreaterThan(0);
  }
});

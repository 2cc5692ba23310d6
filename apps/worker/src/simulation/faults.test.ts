import { expect, onTestFinished, test } from 'vitest';
import { SEED, simulate } from './testing/simulate.ts';
import { storedClock } from './testing/stored-clock.ts';
import { openWrapped } from './testing/wrapper.ts';

const operations = Number(process.env.SIMULATION_OPERATIONS ?? 500);

const TROUBLES = [
  'fault: read',
  'fault: before',
  'fault: after',
  'answers lost',
  'sent twice at once',
];

test('in workerd, the ledger holds through races, repeats, lost answers and D1 errors', {
  timeout: 120_000 + operations * 200,
}, async () => {
  console.log(`SIMULATION_SEED=${SEED} SIMULATION_OPERATIONS=${operations}`);
  const parlor = await openWrapped();
  onTestFinished(() => parlor.close());
  const clock = storedClock(parlor);
  const { violations, ...report } = await simulate({ parlor, clock, seed: SEED, operations });
  console.log(JSON.stringify({ ...report, violations: violations.length }));
  expect(violations.slice(0, 20)).toEqual([]);
  expect(report.counts.acknowledged).toBeGreaterThan(operations / 2);
  for (const name of TROUBLES) expect(report.counts[name], name).toBeGreaterThan(0);
});

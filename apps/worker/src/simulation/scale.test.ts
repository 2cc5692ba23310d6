import { expect, test } from 'vitest';
import { FULL_PAGE, fill } from './testing/fill.ts';
import { operationsOf } from './testing/operations.ts';
import { tour } from './testing/tour.ts';
import { openWrapped } from './testing/wrapper.ts';

const [few, many] =
  process.env.SIMULATION_SCALE === 'full' ? [10_000, 100_000] : [FULL_PAGE, FULL_PAGE * 2];

async function measure(wallets) {
  // A win writes more than a loss, and an id's place in an index can cost a row.
  const parlor = await openWrapped({ sameLuck: true });
  try {
    await fill(parlor, wallets);
    expect(await parlor.sql('SELECT count(*) AS entries FROM ledger')).toEqual([
      { entries: wallets * 10 },
    ]);
    return await tour(parlor, await operationsOf(parlor));
  } finally {
    await parlor.close();
  }
}

test(`each route reads as many rows among ${many} wallets as among ${few}`, {
  timeout: 900_000,
}, async () => {
  const [small, large] = await Promise.all([measure(few), measure(many)]);
  console.log(
    Object.entries(large.rows)
      .map(([name, rows]) => `${Math.max(...rows)}\t${name}`)
      .join('\n'),
  );
  expect(large.rows).toEqual(small.rows);
  expect(large.rows['GET /v1/leaderboard?game=money'][0]).toBeGreaterThanOrEqual(100);
  expect(large.missed, 'routes that testing/tour.ts must use').toEqual([]);
});

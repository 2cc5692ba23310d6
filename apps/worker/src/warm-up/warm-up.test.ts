import { expect, test } from 'vitest';
import { useParlor } from '../testing/use-parlor.ts';

const parlor = useParlor();

test('the warm-up does nothing that workerd forbids at start-up, and stores nothing', async () => {
  expect(await parlor.sql('SELECT id FROM wallets UNION SELECT id FROM games')).toEqual([]);

  // A failure would be logged before this request is.
  await parlor.player().get('/v1/wallet');
  await expect.poll(() => parlor.logs.length, { timeout: 30_000 }).toBeGreaterThan(0);
  expect(parlor.logs.map((line) => JSON.parse(line))).toMatchObject([{ route: '/v1/wallet' }]);
});

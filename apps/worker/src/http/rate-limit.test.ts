import { LIMITS } from '@parlor/core/internal';
import { expect, test } from 'vitest';
import config from '../../wrangler.json';
import { useParlor } from '../testing/use-parlor.ts';

const parlor = useParlor({ rateLimit: true });

/** The count starts again each minute, so it may take up to two minutes' allowance. */
async function untilRefused(request, limit) {
  for (let sent = 1; sent <= 2 * limit + 1; sent++) {
    const answer = await request();
    if (answer.status === 429) return { sent, ...answer };
  }
}

test('the bindings have the stated limits', () => {
  expect(config.ratelimits.map(({ simple }) => simple.limit)).toEqual([
    LIMITS.publicPerMinute,
    LIMITS.playerPerMinute,
  ]);
});

test("public routes are limited by address, which does not hold up the bot's players", async () => {
  const path = '/v1/bowling/score?sheet=X';
  const { sent, headers } = await untilRefused(() => parlor.get(path), LIMITS.publicPerMinute);
  expect(sent).toBeGreaterThan(LIMITS.publicPerMinute);
  expect(headers.get('Retry-After')).toBe('60');
  expect((await parlor.player().get(path)).status).toBe(200);
});

test('player routes are limited by player, and the refusal is logged under its request id', async () => {
  const ada = parlor.player();
  const { headers } = await untilRefused(
    () => ada.get('/v1/wallet/ledger?cursor=x'),
    LIMITS.playerPerMinute,
  );
  expect((await parlor.player(ada.room).get('/v1/wallet')).status).toBe(200);
  const logged = () =>
    parlor.logs
      .map((line) => JSON.parse(line))
      .find(({ requestId }) => requestId === headers.get('X-Request-Id'));
  await expect
    .poll(logged, { timeout: 10_000 })
    .toMatchObject({ route: '/v1/wallet/ledger', status: 429, code: 'too-fast' });
});

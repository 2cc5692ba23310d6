import { LIMITS } from '@parlor/core/internal';
import { expect, test } from 'vitest';
import config from '../../wrangler.json';
import { unique } from '../testing/parlor.ts';
import { useParlor } from '../testing/use-parlor.ts';

const parlor = useParlor({ rateLimit: true });

// A slow machine cannot send 3,000 requests within one minute, so here each counts as a hundred.
const SMALL_LIMIT = LIMITS.guestsPerMinute / 100;
const small = useParlor({
  rateLimit: true,
  entry: `
    import worker from './worker.js';
    export default {
      fetch(request, env, context) {
        async function limit(asked) {
          for (let count = 1; count < 100; count++) await env.GUESTS_LIMIT.limit(asked);
          return env.GUESTS_LIMIT.limit(asked);
        }
        return worker.fetch(request, { ...env, GUESTS_LIMIT: { limit } }, context);
      },
    };`,
});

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
    LIMITS.guestsPerMinute,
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

test.each([
  ['/v1/wallet', 'guest_wrong', '198.51.100.1'],
  ['/v1/room', 'a-wrong-key', '198.51.100.2'],
])('bad tokens for %s are limited, and good ones go on', async (path, token, address) => {
  const from = { 'CF-Connecting-IP': address };
  const { sent } = await untilRefused(
    () => parlor.get(path, { ...from, Authorization: `Bearer ${token}` }),
    LIMITS.playerPerMinute,
  );
  expect(sent).toBeGreaterThan(LIMITS.playerPerMinute);

  const guest = (await parlor.post('/v1/guests', { name: 'Ada' }, from)).body;
  const asGuest = { ...from, Authorization: `Bearer ${guest.token}` };
  expect((await parlor.get('/v1/wallet', asGuest)).status).toBe(200);
  expect((await parlor.player().get('/v1/wallet', from)).status).toBe(200);
});

test("an address's guests share one limit, which does not hold up the bot's players", async () => {
  const from = { 'CF-Connecting-IP': '198.51.100.3' };
  const { token } = (await small.post('/v1/guests', { name: 'Ada' }, from)).body;
  const ada = small.as({ Authorization: `Bearer ${token}` });
  // Tokens that are all different use up the address's limit, and none of Ada's own.
  const askAfterAnother = async () => {
    await small.get('/v1/wallet', { ...from, Authorization: `Bearer ${unique('guest_')}` });
    return ada.get('/v1/wallet/ledger?cursor=x', from);
  };
  const { body } = await untilRefused(askAfterAnother, SMALL_LIMIT);
  expect(body.code).toBe('too-fast');
  expect((await ada.get('/v1/wallet', { 'CF-Connecting-IP': '198.51.100.4' })).status).toBe(200);
  expect((await small.player().get('/v1/wallet', from)).status).toBe(200);
});

test("Cloudflare is told not to log each request's headers and address", () => {
  expect(config.observability.logs.invocation_logs).toBe(false);
});

import { afterAll, expect, test } from 'vitest';
import { balanceOf, refusal } from '../testing/use-parlor.ts';
import { LASTING, openWrapped, withFaults } from './testing/wrapper.ts';

const parlor = await openWrapped();
afterAll(() => parlor.close());

const bet = (player, faults, headers) =>
  player.post('/v1/casino/rounds', { bet: 100, play: true }, { ...withFaults(faults), ...headers });

const stakesOf = async (player) =>
  (await player.get('/v1/wallet/ledger')).body.entries.filter(
    ({ reason }) => reason === 'casino-stake',
  );

test.each(['read', 'before'])(
  'errors that last (%s) give 503 with Retry-After, and stake nothing',
  async (fault) => {
    const ada = parlor.player();
    const answer = await bet(ada, Array(LASTING.length).fill(fault));
    expect(refusal(answer)).toBe('503 unavailable');
    expect(answer.headers.get('Retry-After')).toMatch(/^[1-9]\d*$/);
    expect(await stakesOf(ada)).toEqual([]);
  },
);

test.each(['read', 'before', 'after'])(
  'a passing error (%s) with no idempotency key plays one round',
  async (fault) => {
    const ada = parlor.player();
    const { status, headers, body } = await bet(ada, [fault]);
    expect([status, headers.get('Simulation-Faults')]).toEqual([200, fault]);
    expect(await stakesOf(ada)).toMatchObject([{ game: body.id }]);
    expect(await balanceOf(ada)).toBe(500 + body.net);
  },
);

test('a round that was written as an outage began is given to the repeat of its key', async () => {
  const [ada, key] = [parlor.player(), { 'Idempotency-Key': 'once' }];
  expect(refusal(await bet(ada, ['after', ...LASTING], key))).toBe('503 unavailable');
  const stakes = await stakesOf(ada);
  expect(stakes).toMatchObject([{ game: (await bet(ada, [], key)).body.id }]);
  expect(await stakesOf(ada)).toEqual(stakes);
});

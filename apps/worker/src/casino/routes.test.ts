import { commitmentOf, rollDice } from '@parlor/core';
import { expect, test } from 'vitest';
import { balanceOf, refusal, times, useParlor } from '../testing/use-parlor.ts';

const parlor = useParlor();
const ROUNDS = '/v1/casino/rounds';
const JSON_TYPE = { 'Content-Type': 'application/json' };

test('a round takes the stake, shows each die when rolled, and reveals the committed secret at the end', async () => {
  const ada = parlor.player();
  const { nextCommitment } = (await ada.get('/v1/wallet')).body;
  const { body: round } = await ada.post(ROUNDS, {
    bet: '$200',
    clientSeed: 'lucky',
    commitment: nextCommitment,
  });
  expect(round).toMatchObject({
    status: 'open',
    balance: 300,
    casino: null,
    player: null,
    proof: { secret: null },
  });
  expect((await ada.post(ROUNDS, { bet: 1 })).body).toMatchObject({
    status: 409,
    code: 'game-open',
    id: round.id,
  });

  const move = async (move) => (await ada.post(`${ROUNDS}/${round.id}/moves`, { move })).body;
  expect(await move('player')).toMatchObject({ casino: null, player: expect.any(Number) });
  expect((await move('casino')).proof.secret).toBeNull();
  const { casino, player, net, balance, proof } = await move('winner');
  expect(commitmentOf(proof.secret)).toBe(nextCommitment);
  expect([casino, player]).toEqual(
    ['casino', 'player'].flatMap((label) => rollDice({ ...proof, clientSeed: 'lucky' }, label, 1)),
  );
  expect(net).toBe(player === casino ? 1_000_000 : Math.sign(player - casino) * 200);
  expect(balance).toBe(500 + net);
  expect(refusal(await ada.post(ROUNDS, { bet: 1, commitment: nextCommitment }))).toBe(
    '409 stale-commitment',
  );
});

test('200 bets racing on one wallet never overdraw it, pay twice or share a secret', async () => {
  const ada = parlor.player();
  const answers = await times(200, () => ada.post(ROUNDS, { bet: 100, play: true }));
  const rounds = answers.filter(({ status }) => status === 200).map(({ body }) => body);
  expect(answers.filter(({ status }) => status !== 200 && status !== 409)).toEqual([]);
  expect(rounds.length).toBeGreaterThanOrEqual(5);
  expect(new Set(rounds.map(({ proof }) => proof.secret)).size).toBe(rounds.length);
  expect(await balanceOf(ada)).toBe(rounds.reduce((sum, { net }) => sum + net, 500));
});

test('one idempotency key sent 50 times plays one round, and seeds its dice', async () => {
  const ada = parlor.player();
  const key = { 'Idempotency-Key': 'once' };
  const answers = await times(50, () => ada.post(ROUNDS, { bet: 100, play: true }, key));
  expect(new Set(answers.map(({ text }) => text)).size).toBe(1);
  expect(answers[0].body.proof.clientSeed).toBe('once');
  expect(await balanceOf(ada)).toBe(500 + answers[0].body.net);
  expect(refusal(await ada.post(ROUNDS, { bet: 101, play: true }, key))).toBe('422 key-reused');
  expect(refusal(await ada.post('/v1/wallet/daily', undefined, key))).toBe('422 key-reused');
  expect((await parlor.player(ada.room).post(ROUNDS, { bet: 5 }, key)).body.bet).toBe(5);
});

test('a refusal is not kept under its key', async () => {
  const ada = parlor.player();
  const bet = () => ada.post(ROUNDS, { bet: 900 }, { 'Idempotency-Key': 'again' });
  expect(refusal(await bet())).toBe('409 not-enough-money');
  await ada.post('/v1/wallet/daily');
  expect((await bet()).body.balance).toBe(100);
});

test('a double click makes one move', async () => {
  const ada = parlor.player();
  const { id, version } = (await ada.post(ROUNDS, { bet: 100 })).body;
  const clicks = await times(10, (click) =>
    ada.post(`${ROUNDS}/${id}/moves`, { move: click % 2 ? 'casino' : 'player', version }),
  );
  expect(clicks.map(refusal).filter((answer) => answer === '409 stale-version')).toHaveLength(9);
  expect((await ada.get(`${ROUNDS}/${id}`)).body.version).toBe(version + 1);
});

test("a round is its player's alone, and is unknown in any other room", async () => {
  const ada = parlor.player();
  const { id } = (await ada.post(ROUNDS, { bet: 100 })).body;
  expect(
    refusal(await parlor.player(ada.room).post(`${ROUNDS}/${id}/moves`, { move: 'casino' })),
  ).toBe('403 not-yours');
  expect(refusal(await parlor.player(ada.room).get(`${ROUNDS}/${id}`))).toBe('403 not-yours');
  expect(refusal(await parlor.player('elsewhere', ada.id).get(`${ROUNDS}/${id}`))).toBe(
    '404 not-found',
  );
});

test.each([
  ['0', '{"bet":0}', '422 bad-amount'],
  ['-5', '{"bet":-5}', '422 bad-amount'],
  ['1.5', '{"bet":1.5}', '422 bad-amount'],
  ['1e309', '{"bet":1e309}', '422 bad-input'],
  ['words', '{"bet":"plenty"}', '422 bad-amount'],
  ['more than the wallet', '{"bet":501}', '409 not-enough-money'],
  ['broken JSON', '{"bet":', '400 bad-request'],
  ['10 MB', `{"bet":"${'1'.repeat(10_000_000)}"}`, '413 too-big'],
])('a bet of %s is refused and changes nothing', async (_, body, expected) => {
  const ada = parlor.player();
  const before = (await ada.get('/v1/wallet')).body;
  expect(refusal(await ada.post(ROUNDS, body, JSON_TYPE))).toBe(expected);
  expect((await ada.get('/v1/wallet')).body).toEqual(before);
});

test('a bet that is not sent as JSON gets 415', async () => {
  expect(refusal(await parlor.player().post(ROUNDS, 'bet=1'))).toBe('415 wrong-content-type');
});

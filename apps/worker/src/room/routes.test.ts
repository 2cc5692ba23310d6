import { expect, test } from 'vitest';
import { balanceOf, refusal, useParlor } from '../testing/use-parlor.ts';

const parlor = useParlor();
const ROUNDS = '/v1/casino/rounds';

test('a round keeps the rule that it began under, and rooms do not share settings', async () => {
  const ada = parlor.player();
  await ada.patch('/v1/room', { tie: { pays: 'multiple', times: 2 } });
  const { id } = (await ada.post(ROUNDS, { bet: 1 })).body;
  await ada.patch('/v1/room', { tie: { pays: 'house' } });
  expect((await ada.get(`${ROUNDS}/${id}`)).body.tie).toEqual({ pays: 'multiple', times: 2 });
  expect((await parlor.player().get('/v1/room')).body.tie).toEqual({
    pays: 'fixed',
    amount: 1_000_000,
  });
  expect(
    (await ada.patch('/v1/room', { tie: { pays: 'fixed', amount: '1.5k' } })).body.tie.amount,
  ).toBe(1500);
  expect(refusal(await ada.patch('/v1/room', { tei: { pays: 'push' } }))).toBe('422 bad-input');
});

test('a new season opens wallets afresh, voids open rounds and keeps the history', async () => {
  const ada = parlor.player();
  await ada.post('/v1/wallet/daily');
  const { id } = (await ada.post(ROUNDS, { bet: 100 })).body;
  await ada.patch('/v1/room', { openingBalance: 50 });
  await ada.post('/v1/room/seasons', { season: 2 });
  expect(refusal(await ada.post('/v1/room/seasons', { season: 2 }))).toBe('409 wrong-moment');
  expect(refusal(await ada.post(`${ROUNDS}/${id}/moves`, { move: 'player' }))).toBe(
    '409 wrong-moment',
  );
  expect((await ada.get(`${ROUNDS}/${id}`)).body).toMatchObject({
    status: 'over',
    outcome: null,
    balance: 50,
  });
  expect((await ada.get('/v1/wallet/ledger')).body.entries.map(({ amount }) => amount)).toEqual([
    50, -900, -100, 500, 500,
  ]);
  expect((await ada.post(ROUNDS, { bet: 50 })).status).toBe(200);
});

test("the ledger's export comes in pages that miss nothing", async () => {
  const ada = parlor.player();
  await balanceOf(ada);
  await balanceOf(parlor.player(ada.room));
  const numbers = 'WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < 3000)';
  await parlor.sql(
    `${numbers} INSERT INTO ledger (wallet, number, amount, balance, reason, at) SELECT id, i, 0, 500, 'grant', 0 FROM wallets, n WHERE room = ?`,
    ada.room,
  );
  const first = await ada.get('/v1/room/export?table=ledger');
  const second = await ada.get(
    `/v1/room/export?table=ledger&cursor=${first.headers.get('Parlor-Next')}`,
  );
  expect(
    new Set([first, second].flatMap(({ text }) => text.trim().split('\r\n').slice(1))).size,
  ).toBe(6000);
  expect(second.headers.get('Parlor-Next')).toBeNull();
});

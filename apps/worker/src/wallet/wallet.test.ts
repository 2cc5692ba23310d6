import { expect, test } from 'vitest';
import { balanceOf, refusal, times, useParlor } from '../testing/use-parlor.ts';

const parlor = useParlor();

test('a wallet opens once with $500, however many look at it first', async () => {
  const ada = parlor.player();
  const looks = await times(20, () => ada.get('/v1/wallet'));
  expect(new Set(looks.map(({ body }) => `${body.balance} ${body.nextCommitment}`)).size).toBe(1);
  expect((await ada.get('/v1/wallet/ledger')).body).toMatchObject({
    entries: [{ amount: 500, reason: 'opening' }],
    next: null,
  });
});

test('the ledger of a player never seen before has the opening entry', async () => {
  expect((await parlor.player().get('/v1/wallet/ledger')).body.entries).toHaveLength(1);
});

test('the daily pays once a day, and in each room apart', async () => {
  const ada = parlor.player();
  const claims = await times(20, () => ada.post('/v1/wallet/daily'));
  expect(claims.filter(({ status }) => status === 200)).toHaveLength(1);
  expect(refusal(await ada.post('/v1/wallet/daily'))).toBe('409 daily-claimed');
  expect(await balanceOf(ada)).toBe(1000);
  expect(await balanceOf(parlor.player('elsewhere', ada.id))).toBe(500);

  await parlor.sql(
    "UPDATE wallets SET states = json_set(states, '$.daily', states ->> 'daily' - 1) WHERE player = ?",
    ada.id,
  );
  expect((await ada.post('/v1/wallet/daily')).body.balance).toBe(1500);
});

test("the ledger's pages run from newest to oldest and add up to the balance", async () => {
  const ada = parlor.player();
  for (let round = 0; round < 60; round++) {
    await ada.post('/v1/casino/rounds', { bet: 1, play: true });
  }
  const entries = [];
  for (let page = { next: '' }; page.next !== null; entries.push(...page.entries)) {
    page = (await ada.get(`/v1/wallet/ledger${page.next && `?cursor=${page.next}`}`)).body;
  }
  expect(entries.filter(({ reason }) => reason === 'casino-stake')).toHaveLength(60);
  expect(entries.at(-1).reason).toBe('opening');
  expect(entries.reduce((sum, { amount }) => sum + amount, 0)).toBe(await balanceOf(ada));
  expect(refusal(await ada.get('/v1/wallet/ledger?cursor=abc'))).toBe('422 bad-input');
});

test('a name is kept as text, and a badly encoded one is refused', async () => {
  const ada = parlor.player('room', 'ada', "李雷'); DROP TABLE wallets;--");
  expect((await ada.get('/v1/wallet')).body.name).toBe("李雷'); DROP TABLE wallets;--");
  expect(refusal(await ada.get('/v1/wallet', { 'Parlor-Name': '%E0' }))).toBe('422 bad-input');
});

import { expect, test } from 'vitest';
import { balanceOf, refusal, useParlor } from '../testing/use-parlor.ts';

const parlor = useParlor();

test('the export covers all rooms, and holds no unrevealed secret or answer', async () => {
  const ada = parlor.player();
  await ada.post('/v1/casino/rounds', { bet: 1 });
  await parlor.player(undefined, ada.id).post('/v1/trivia/shows');
  const { body, text } = await ada.get('/v1/me');
  expect(body.rooms.map(({ games }) => games[0].kind).sort()).toEqual(['casino', 'trivia']);
  const secrets = await parlor.sql(
    "SELECT secret FROM wallets UNION SELECT state ->> '$.seeds.secret' FROM games WHERE kind = 'casino'",
  );
  for (const { secret } of secrets) expect(text).not.toContain(secret);
  expect(text).not.toContain('"answer"');
});

test("erasing leaves no id or name, keeps others' books whole, and earns nothing", async () => {
  const eve = parlor.player(undefined, '424242', 'Evelyn');
  const [elsewhere, bob] = [parlor.player(undefined, eve.id, 'Evelyn'), parlor.player(eve.room)];
  await eve.post('/v1/wallet/daily');
  await elsewhere.put('/v1/league/saved/1', { sheet: 'XXXXXXXXXXXX' });
  await elsewhere.post('/v1/casino/rounds', { bet: 1, play: true });
  await eve.post('/v1/wallet/transfers', { to: bob.id, amount: 'all' });
  const erase = () => eve.delete('/v1/me', undefined, { 'Idempotency-Key': 'gone' });
  expect([(await erase()).body, (await erase()).body]).toEqual([{ rooms: 2 }, { rooms: 2 }]);

  for (const { name } of await parlor.sql(
    "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE '\\_%' ESCAPE '\\'",
  )) {
    expect(JSON.stringify(await parlor.sql(`SELECT * FROM ${name}`))).not.toMatch(
      /"424242"|Evelyn/,
    );
  }
  expect((await eve.get('/v1/me')).body.rooms).toEqual([]);
  expect((await bob.get('/v1/wallet/ledger')).body.entries[0]).toMatchObject({
    amount: 1000,
    balance: 1500,
    other: null,
  });
  expect((await parlor.player(elsewhere.room).get('/v1/leaderboard')).body.places).toHaveLength(1);
  expect([await balanceOf(eve), await balanceOf(elsewhere)]).toEqual([0, 0]);
  expect(refusal(await eve.post('/v1/wallet/daily'))).toBe('409 daily-claimed');
});

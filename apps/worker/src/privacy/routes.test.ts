import { getTableName } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { balanceOf, refusal, useParlor } from '../testing/use-parlor.ts';
import { PERSONAL_DATA } from './features.ts';

const parlor = useParlor();

test('the export covers all rooms, and holds no unrevealed secret or answer', async () => {
  const ada = parlor.player();
  await ada.post('/v1/casino/rounds', { bet: 1 });
  await parlor.player(undefined, ada.id).post('/v1/trivia/shows');
  const { body, text } = await ada.get('/v1/me');
  expect(body.rooms.map(({ games }) => games[0].kind).sort()).toEqual(['casino', 'trivia']);
  const secrets = await parlor.sql(
    "SELECT states ->> '$.dice.secret' AS secret FROM wallets WHERE secret IS NOT NULL UNION SELECT state ->> '$.seeds.secret' FROM games WHERE kind = 'casino'",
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

test('every table that names a player belongs to a feature that exports or erases it', async () => {
  const tables = await parlor.sql("SELECT name, sql FROM sqlite_master WHERE type = 'table'");
  const naming = tables.filter(({ sql }) => /`(wallet|player|players|other)`/.test(sql));
  const owned = PERSONAL_DATA.flatMap((feature) => feature.tables.map(getTableName));
  expect(naming.map(({ name }) => name).sort()).toEqual(owned.sort());
  for (const { tables, lists, fields, erase } of PERSONAL_DATA) {
    if (tables.length > 0) expect(lists ?? fields ?? erase).toBeDefined();
  }
});

test('a gift or a grant does not bring an erased player back, but waits for them', async () => {
  const eve = parlor.player(undefined, '31337', 'Mallory');
  const bob = parlor.player(eve.room);
  await eve.get('/v1/wallet');
  await eve.delete('/v1/me');
  await bob.post('/v1/wallet/transfers', { to: eve.id, toName: 'Mallory', amount: 100 });
  await bob.post('/v1/room/grants', { to: eve.id, toName: 'Mallory', amount: 5, note: 'A test' });

  expect(
    JSON.stringify(await parlor.sql('SELECT player, name FROM wallets WHERE room = ?', eve.room)),
  ).not.toMatch(/Mallory|"31337"/);
  expect((await bob.get('/v1/leaderboard')).body.places).toMatchObject([{ name: bob.id }]);
  expect((await eve.get('/v1/wallet')).body.balance).toBe(105);
});

test('a game that ends after its player was erased puts them on no leaderboard, and pays them nothing', async () => {
  const eve = parlor.player();
  const bob = parlor.player(eve.room);
  await bob.patch('/v1/room', { ladder: [9, 9, 9, 9, 9, 9] });
  const { id } = (await bob.post('/v1/trivia/shows', { mode: 'party' })).body;
  for (const player of [eve, bob]) {
    await player.post(`/v1/trivia/shows/${id}/moves`, { move: 'answer', choice: 'a' });
  }
  await eve.delete('/v1/me');
  await bob.post(`/v1/room/games/${id}/end`);
  expect((await bob.get('/v1/leaderboard?game=trivia')).body.places).toMatchObject([
    { name: bob.id },
  ]);
  expect(await parlor.sql('SELECT amount FROM ledger WHERE game = ?', id)).toEqual([{ amount: 9 }]);
});

test('nobody is left waiting for an erased player, in any room', async () => {
  const eve = parlor.player();
  const elsewhere = parlor.player(undefined, eve.id);
  const [bob, cy] = [parlor.player(eve.room), parlor.player(elsewhere.room)];
  const table = `/v1/yahtzee/games/${(await eve.post('/v1/yahtzee/games', { open: true })).body.id}`;
  await bob.post(`${table}/moves`, { move: 'join' });
  await eve.post(`${table}/moves`, { move: 'begin' });
  const challenge = async () =>
    `/v1/duels/${(await elsewhere.post('/v1/duels', { bet: 5 })).body.id}`;
  const fought = await challenge();
  await cy.post(`${fought}/moves`, { move: 'accept' });
  const waiting = await challenge();

  await eve.delete('/v1/me');
  expect((await bob.get(table)).body).toMatchObject({
    turn: { seat: 1 },
    seats: [{ standIn: true }, {}],
  });
  expect((await cy.get(waiting)).body.ending).toBe('cancelled');
  expect(refusal(await cy.post(`${fought}/rematch`, {}))).toBe('409 wrong-moment');
  expect(await parlor.sql('SELECT id FROM wallets WHERE player = ?', eve.id)).toEqual([]);
});

test('a history of several pages in several rooms is exported whole, and in order', async () => {
  const ada = parlor.player();
  const rooms = [ada, parlor.player(undefined, ada.id), parlor.player(undefined, ada.id)];
  for (const [at, player] of rooms.entries()) {
    const { id } = (await player.post('/v1/casino/rounds', { bet: 1, play: true })).body;
    // The second room's games are few, but so large that they fill pages too.
    const [copies, padding] = [
      [4000, 0],
      [30, 200_000],
      [0, 0],
    ][at];
    const numbers = `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${copies})`;
    if (copies === 0) continue;
    await parlor.sql(
      `${numbers} INSERT INTO games (id, room, kind, version, status, format, state, players, started_at, moved_at)
       SELECT id || i, room, kind, version, status, format, state || printf('%${padding}s', ''), players, 0, 0 FROM n, games WHERE id = ?`,
      id,
    );
    await parlor.sql(
      `${numbers} INSERT INTO seats SELECT wallet, game || i FROM n, seats WHERE game = ?`,
      id,
    );
    await parlor.sql(
      `${numbers} INSERT INTO ledger (wallet, number, amount, balance, reason, at)
       SELECT id, entries + i, 0, balance, 'grant', 0 FROM n, wallets WHERE room = ?`,
      player.room,
    );
    await parlor.sql(
      'UPDATE wallets SET entries = entries + ? WHERE room = ?',
      copies,
      player.room,
    );
  }

  const { body } = await ada.get('/v1/me');
  const inRoom = ({ room }) => body.rooms.find((exported) => exported.room === room);
  expect(rooms.map((player) => new Set(inRoom(player).games.map(({ id }) => id)).size)).toEqual([
    4001, 31, 1,
  ]);
  for (const player of rooms) {
    const [{ entries }] = await parlor.sql(
      'SELECT entries FROM wallets WHERE room = ?',
      player.room,
    );
    expect(inRoom(player).ledger).toHaveLength(entries);
    expect(inRoom(player).ledger[0].reason).toBe('opening');
  }
});

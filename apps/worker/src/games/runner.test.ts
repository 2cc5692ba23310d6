import { expect, test } from 'vitest';
import { balanceOf, refusal, times, useParlor } from '../testing/use-parlor.ts';

const parlor = useParlor();
const SHOWS = '/v1/trivia/shows';
const TABLES = '/v1/yahtzee/games';

const answer = (player, { id }) =>
  player.post(`${SHOWS}/${id}/moves`, { move: 'answer', choice: 'a' });

/** A party in a room where any score pays $9. */
async function party(settings = {}) {
  const host = parlor.player();
  await host.patch('/v1/room', { ladder: [9, 9, 9, 9, 9, 9], ...settings });
  return { host, show: (await host.post(SHOWS, { mode: 'party' })).body };
}

/** Gives a party players who have answered its first question, by SQL. */
async function fillParty({ room }, { id }, count) {
  const numbers = `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${count})`;
  await parlor.sql(
    `${numbers} INSERT INTO wallets (id, room, player, version, balance, entries) SELECT ?1 || '-' || i, ?1, 'guest' || i, 0, 0, 0 FROM n`,
    room,
  );
  await parlor.sql(
    `${numbers} UPDATE games SET ballots = (SELECT json_group_object(?1 || '-' || i, 'a+') FROM n) WHERE id = ?2`,
    room,
    id,
  );
}

test('a party never takes more than 1,000 players, even at once, and pays them all in one batch', async () => {
  const { host, show } = await party();
  await fillParty(host, show, 995);
  const late = await times(20, () => answer(parlor.player(host.room), show));
  expect(late.filter(({ status }) => status === 200)).toHaveLength(5);

  await host.post(`${SHOWS}/${show.id}/moves`, { move: 'reveal' });
  await host.post(`${SHOWS}/${show.id}/moves`, { move: 'end' });
  expect(
    await parlor.sql(
      'SELECT count(*) AS paid, sum(amount) AS sum FROM ledger WHERE game = ?',
      show.id,
    ),
  ).toEqual([{ paid: 1000, sum: 9000 }]);
  expect(
    await parlor.sql('SELECT count(*) AS ranked FROM results WHERE room = ?', host.room),
  ).toEqual([{ ranked: 1000 }]);
});

test("a party uses up one of a player's paying shows at their first answer", async () => {
  const { host, show } = await party({ paidShows: 1 });
  const ada = parlor.player(host.room);
  expect((await answer(ada, show)).body.pays).toBe(true);
  expect((await ada.post(SHOWS)).body.pays).toBe(false);
  await host.post(`/v1/room/games/${show.id}/end`);
  expect(await balanceOf(ada)).toBe(509);
});

test('a prize that a wallet has no room for pays what fits, and says so', async () => {
  const { host, show } = await party();
  const ada = parlor.player(host.room);
  await host.post('/v1/room/grants', { to: ada.id, amount: 10 ** 15 - 504, note: 'A test' });
  await answer(ada, show);
  await host.post(`/v1/room/games/${show.id}/end`);
  const [entry] = (await ada.get('/v1/wallet/ledger')).body.entries;
  expect(entry).toMatchObject({
    amount: 4,
    balance: 10 ** 15,
    note: expect.stringContaining('room for'),
  });
});

test('a manager lists and ends any game in their room, and in no other', async () => {
  const ada = parlor.player();
  const manager = parlor.player(ada.room);
  const round = (await ada.post('/v1/casino/rounds', { bet: 100 })).body;
  expect((await manager.get('/v1/room/games')).body.games).toMatchObject([
    { id: round.id, kind: 'casino', players: [ada.id] },
  ]);
  const end = (player) => player.post(`/v1/room/games/${round.id}/end`);
  expect(refusal(await end(parlor.player()))).toBe('404 not-found');

  expect((await times(4, () => end(manager))).map(({ status }) => status).sort()).toEqual([
    200, 409, 409, 409,
  ]);
  const { net, legalMoves } = (await ada.get(`/v1/casino/rounds/${round.id}`)).body;
  expect([await balanceOf(ada), legalMoves]).toEqual([500 + net, []]);
});

test("a solo game of Yahtzee does not hide the friends' table", async () => {
  const ada = parlor.player();
  const bob = parlor.player(ada.room);
  const move = (player, { id }, name) => player.post(`${TABLES}/${id}/moves`, { move: name });
  const unfinished = async (player) =>
    (await player.get(TABLES)).body.games.map(({ id }) => id).sort();
  const table = (await ada.post(TABLES, { open: true })).body;
  await move(bob, table, 'join');
  await move(bob, table, 'leave');
  expect(await unfinished(bob)).toEqual([]);
  await move(bob, table, 'join');
  await move(ada, table, 'begin');
  const solo = (await bob.post(TABLES)).body;
  expect(await unfinished(bob)).toEqual([table.id, solo.id].sort());

  await move(bob, table, 'leave');
  expect([await unfinished(bob), await unfinished(ada)]).toEqual([[solo.id], [table.id]]);
});

test('a game counts in the season in which it began', async () => {
  const ada = parlor.player();
  let game = (await ada.post(TABLES)).body;
  await ada.post('/v1/room/seasons', { season: 2 });
  while (game.turn) {
    game = (
      await ada.post(`${TABLES}/${game.id}/moves`, { move: 'score', box: game.turn.choices[0].box })
    ).body;
  }
  expect(await parlor.sql('SELECT season FROM results WHERE room = ?', ada.room)).toEqual([
    { season: 1 },
  ]);
  expect((await ada.get('/v1/leaderboard?game=yahtzee')).body.places).toEqual([]);
});

test('a game in a format from a newer Parlor is not misread', async () => {
  const ada = parlor.player();
  const { id } = (await ada.post(TABLES)).body;
  await parlor.sql('UPDATE games SET format = 99 WHERE id = ?', id);
  expect(refusal(await ada.get(`${TABLES}/${id}`))).toBe('500 internal');
});

test('a constraint that no race explains is an error at once, with its cause in the log', async () => {
  const ada = parlor.player();
  await ada.get('/v1/wallet');
  await parlor.sql(
    "INSERT INTO ledger (wallet, number, amount, balance, reason, at) SELECT id, entries + 1, 0, balance, 'grant', 0 FROM wallets WHERE room = ?",
    ada.room,
  );
  expect(refusal(await ada.post('/v1/wallet/daily'))).toBe('500 internal');
  await expect
    .poll(() => parlor.logs.join('\n'))
    .toContain('UNIQUE constraint failed: ledger.wallet, ledger.number');
});

test("a step's events are delivered after its commit", async () => {
  const { headers } = await parlor.player().post('/v1/casino/rounds', { bet: 1, play: true });
  const lineOf = () => parlor.logs.find((line) => line.includes(headers.get('X-Request-Id')));
  await expect.poll(lineOf).toContain('"events":"game-started,game-ended"');
});

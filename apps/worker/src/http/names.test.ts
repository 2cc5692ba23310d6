import { expect, test } from 'vitest';
import { refusal, useParlor } from '../testing/use-parlor.ts';

const parlor = useParlor();
const INVISIBLE = '\u200b\u3164\u2800';
const TOWER = 'x\u0300\u0301\u0302\u0303\u0304\u0305';
const LOWERED = 'x\u0300\u0301';

const packPath = (name) => `/v1/trivia/packs?name=${encodeURIComponent(name)}`;
const template = async () => (await parlor.get('/v1/trivia/template.csv')).text;

test('a guest, a pack and a bowler cannot be given a name that cannot be seen', async () => {
  const { token } = (await parlor.post('/v1/guests', { name: 'Ada' })).body;
  const guest = parlor.as({ Authorization: `Bearer ${token}` });
  const manager = parlor.player();
  const answers = [
    await parlor.post('/v1/guests', { name: INVISIBLE }),
    await guest.put('/v1/guests/name', { name: INVISIBLE }),
    await manager.put(packPath(INVISIBLE), await template()),
    await manager.post(
      `/v1/league/uploads?bowler=${encodeURIComponent(INVISIBLE)}`,
      'X'.repeat(12),
    ),
  ];
  for (const answer of answers) {
    expect(refusal(answer)).toBe('422 bad-input');
    expect(answer.body.detail).toContain('a character that can be seen');
  }
  expect((await guest.put('/v1/guests/name', { name: TOWER })).body).toEqual({ name: LOWERED });
});

test('one whose nickname cannot be seen still plays, is paid and is challenged', async () => {
  const ghost = parlor.player(undefined, undefined, INVISIBLE);
  expect((await ghost.get('/v1/wallet')).body.name).toBe('Player');
  const ada = parlor.player(ghost.room);
  const gift = await ada.post('/v1/wallet/transfers', { to: 'new', toName: INVISIBLE, amount: 5 });
  expect(gift.status).toBe(200);
  const duel = await ada.post('/v1/duels', { bet: 5, against: 'other', againstName: INVISIBLE });
  expect(duel.body.names).toEqual([ada.id, 'Player']);
});

test("a file's bowlers are cleaned as they are read", async () => {
  const file = `Bowler,Score\n${TOWER},150\n${INVISIBLE},120\nBob,99`;
  const { games } = (await parlor.post('/v1/bowling/batch', file)).body;
  expect(games.map(({ player }) => player)).toEqual([LOWERED, undefined, 'Bob']);
});

test.each([
  [TOWER, LOWERED],
  [INVISIBLE, 'Player'],
])('a player who is stored as %j is shown to others as %j', async (stored, shown) => {
  const old = parlor.player();
  const ada = parlor.player(old.room);
  await old.post('/v1/wallet/transfers', { to: ada.id, amount: 5 });
  await old.put('/v1/league/saved/one', { sheet: 'X'.repeat(12) });
  const { id } = (await old.post('/v1/duels', { bet: 5 })).body;
  await parlor.sql('UPDATE wallets SET name = ? WHERE player = ?', stored, old.id);

  const paths = ['leaderboard', 'wallet/ledger', 'room/games', 'room/wallets', 'league/standings'];
  for (const path of [...paths, `duels/${id}`]) {
    const { text } = await ada.get(`/v1/${path}`);
    expect(text, path).toContain(`"${shown}"`);
    expect(text, path).not.toContain(stored);
  }
});

test.each([TOWER, INVISIBLE])('a pack that is stored as %j is played and removed', async (name) => {
  const ada = parlor.player();
  await ada.put(packPath('old'), await template());
  await parlor.sql(
    'UPDATE packs SET name = ?, key = ? WHERE room = ?',
    name,
    name.normalize('NFKC'),
    ada.room,
  );
  expect((await ada.post('/v1/trivia/shows', { pack: name })).status).toBe(200);
  expect((await ada.delete(packPath(name))).status).toBe(200);
});

test("an upload's name is cleaned when it is listed", async () => {
  const ada = parlor.player();
  await ada.post(`/v1/league/uploads?name=${encodeURIComponent(TOWER)}`, 'X'.repeat(12));
  expect((await ada.get('/v1/league/uploads')).body.uploads).toMatchObject([{ name: LOWERED }]);
});

import { LIMITS } from '@parlor/core/internal';
import { expect, test } from 'vitest';
import { clubOf, guestOf } from '../testing/callers.ts';
import { openParlor } from '../testing/parlor.ts';
import { balanceOf, refusal, times, useParlor } from '../testing/use-parlor.ts';

const parlor = useParlor();

const rolesIn = async (member) =>
  (await member.get('/v1/club')).body.members.map(({ name, role }) => `${name} ${role}`);
const namesOn = async (member) =>
  (await member.get('/v1/leaderboard')).body.places.map(({ name }) => name).sort();
const pathOf = ({ player }) => `/v1/club/members/${player}`;

test('a club has wallets, settings, a leaderboard and a league of its own', async () => {
  const { members } = await clubOf(parlor, 'Ada', 'Bob');
  const [ada, bob] = members;
  await ada.patch('/v1/room', { daily: 7 });
  expect((await bob.post('/v1/wallet/daily')).body).toMatchObject({ paid: 7, balance: 507 });
  expect((await bob.outside.get('/v1/wallet')).body).toMatchObject({ balance: 500, daily: 500 });
  expect(await namesOn(ada)).toEqual(['Ada', 'Bob']);

  await bob.put('/v1/league/saved/1', { sheet: 'XXXXXXXXXXXX' });
  expect((await ada.get('/v1/league/standings')).text).toContain('Bob');
  expect((await ada.outside.get('/v1/league/standings')).text).not.toContain('Bob');
  expect(refusal(await bob.patch('/v1/room', { daily: 9 }))).toBe('403 not-yours');
});

test("members duel and give, which the lobby's guests cannot", async () => {
  const [ada, bob] = (await clubOf(parlor, 'Ada', 'Bob')).members;
  const gift = { to: bob.player, toName: 'Not his name', amount: 100 };
  await ada.post('/v1/wallet/transfers', gift);
  const { id } = (await ada.post('/v1/duels', { bet: 50, against: bob.player })).body;
  expect((await bob.get('/v1/room/games')).body.games).toMatchObject([{ id, kind: 'duel' }]);
  const { winner, names } = (await bob.post(`/v1/duels/${id}/moves`, { move: 'accept' })).body;
  expect(names).toEqual(['Ada', 'Bob']);
  expect([await balanceOf(ada), await balanceOf(bob)]).toEqual(
    winner === 0 ? [450, 550] : [350, 650],
  );

  expect(refusal(await ada.outside.post('/v1/duels', { bet: 1 }))).toBe('403 not-yours');
  expect(refusal(await ada.outside.post('/v1/wallet/transfers', gift))).toBe('403 not-yours');
});

test('nobody can be brought into a room by being named there', async () => {
  const [ada] = (await clubOf(parlor, 'Ada')).members;
  const stranger = await guestOf(parlor);
  for (const [giver, to] of [
    [ada, stranger.player],
    [ada, '12345'],
    [parlor.player(), stranger.player],
  ]) {
    expect(refusal(await giver.post('/v1/wallet/transfers', { to, amount: 1 }))).toBe(
      '404 not-found',
    );
    expect(refusal(await giver.post('/v1/duels', { against: to, bet: 1 }))).toBe('404 not-found');
  }
  expect((await stranger.get('/v1/me')).body.rooms).toEqual([]);
});

test('a club is founded once for a key, and joined once however often', async () => {
  const [ada, bob] = [await guestOf(parlor, 'Ada'), await guestOf(parlor, 'Bob')];
  const found = () => ada.post('/v1/clubs', { name: 'Twice' }, { 'Idempotency-Key': 'one' });
  const [first, second] = await times(2, found);
  expect(second.body).toEqual(first.body);
  const { id, invite } = first.body;
  const joins = await times(4, () => bob.post('/v1/clubs/join', { invite }));
  expect(joins.map(({ body }) => body.id)).toEqual([id, id, id, id]);
  expect((await parlor.post('/v1/clubs/preview', { invite })).body).toEqual({
    id,
    name: 'Twice',
    members: 2,
  });
  expect((await ada.get('/v1/caller')).body.clubs).toEqual([{ id, name: 'Twice', manager: true }]);
});

test('only managers see the invitation, and a changed one lets nobody in', async () => {
  const { invite, members } = await clubOf(parlor, 'Ada', 'Bob');
  const [ada, bob] = members;
  expect((await bob.get('/v1/club')).text).not.toContain(invite);
  expect((await bob.get('/v1/me')).text).not.toContain(invite);
  await ada.put(pathOf(bob), { role: 'manager' });
  expect((await bob.get('/v1/club')).body.invite).toBe(invite);

  const changed = (await bob.post('/v1/club/invite')).body;
  const cy = await guestOf(parlor, 'Cy');
  expect(refusal(await cy.post('/v1/clubs/join', { invite }))).toBe('404 not-found');
  await cy.post('/v1/clubs/join', changed);
  expect(await rolesIn(ada)).toEqual(['Ada founder', 'Bob manager', 'Cy member']);
  expect(parlor.logs.join()).not.toMatch(new RegExp(`${invite}|${changed.invite}|${ada.token}`));
});

test('a removed member is out until the invitation changes, and then finds their money', async () => {
  const { invite, members } = await clubOf(parlor, 'Ada', 'Bob');
  const [ada, bob] = members;
  await bob.post('/v1/wallet/transfers', { to: ada.player, amount: 400 });
  await ada.delete(pathOf(bob));
  expect(refusal(await bob.get('/v1/wallet'))).toBe('403 not-a-member');
  expect(refusal(await bob.outside.post('/v1/clubs/join', { invite }))).toBe('403 not-a-member');
  expect(await namesOn(ada)).toEqual(['Ada']);
  expect((await ada.get('/v1/room/wallets')).body.wallets).toEqual([
    { player: ada.player, name: 'Ada', balance: 900 },
  ]);

  await bob.outside.post('/v1/clubs/join', (await ada.post('/v1/club/invite')).body);
  expect(await balanceOf(bob)).toBe(100);
});

test("a removed member's seat goes to a computer, and their challenge is withdrawn", async () => {
  const [ada, bob] = (await clubOf(parlor, 'Ada', 'Bob')).members;
  const table = `/v1/yahtzee/games/${(await bob.post('/v1/yahtzee/games', { open: true })).body.id}`;
  await ada.post(`${table}/moves`, { move: 'join' });
  await bob.post(`${table}/moves`, { move: 'begin' });
  const duel = (await bob.post('/v1/duels', { bet: 50 })).body;
  await ada.delete(pathOf(bob));
  expect((await ada.get(table)).body).toMatchObject({
    turn: { seat: 1 },
    seats: [{ standIn: true }, {}],
  });
  expect((await ada.get(`/v1/duels/${duel.id}`)).body.ending).toBe('cancelled');
  const left = 'SELECT balance FROM wallets WHERE player = ?';
  expect(await parlor.sql(left, bob.player)).toEqual([{ balance: 500 }]);
});

test('a table at which nobody else waits is kept for a member who leaves', async () => {
  const [ada, bob] = (await clubOf(parlor, 'Ada', 'Bob')).members;
  const table = `/v1/yahtzee/games/${(await bob.post('/v1/yahtzee/games', { open: true })).body.id}`;
  await ada.post(`${table}/moves`, { move: 'join' });
  await bob.post(`${table}/moves`, { move: 'begin' });
  await ada.post(`${table}/moves`, { move: 'leave' });
  await bob.post('/v1/club/leave');
  expect((await ada.get(table)).body.status).toBe('open');
});

test('a club always keeps a manager, and nobody unseats its founder', async () => {
  const [ada, bob] = (await clubOf(parlor, 'Ada', 'Bob')).members;
  expect(refusal(await ada.post('/v1/club/leave'))).toBe('409 wrong-moment');
  await ada.put(pathOf(bob), { role: 'manager' });
  expect(refusal(await bob.delete(pathOf(ada)))).toBe('403 not-yours');
  expect(refusal(await bob.put(pathOf(ada), { role: 'member' }))).toBe('403 not-yours');
  const leavings = await Promise.all([ada, bob].map((manager) => manager.post('/v1/club/leave')));
  expect(leavings.map(({ status }) => status).sort()).toEqual([200, 409]);
});

test("an erased founder's club passes to its oldest member, or goes if it is empty", async () => {
  const [ada, bob] = (await clubOf(parlor, 'Ada', 'Bob', 'Cy')).members;
  const own = (await ada.outside.post('/v1/clubs', { name: 'Alone' })).body;
  const { rooms } = (await ada.get('/v1/me')).body;
  expect(rooms.map(({ club }) => club.name).sort()).toEqual(['Alone', 'Fridays']);
  await ada.outside.delete('/v1/me');
  expect(await rolesIn(bob)).toEqual(['Bob manager', 'Cy member']);
  expect(refusal(await parlor.post('/v1/clubs/preview', own))).toBe('404 not-found');
});

test("a guest's new name shows in every club at once", async () => {
  const [ada, bob] = (await clubOf(parlor, 'Ada', 'Bob')).members;
  await bob.outside.put('/v1/guests/name', { name: 'Rob' });
  expect(await namesOn(ada)).toEqual(['Ada', 'Rob']);
});

test("a guest cannot take a clubmate's name, until that one has gone", async () => {
  const [ada, bob] = (await clubOf(parlor, 'Ada', 'Bob')).members;
  const rename = (member, name) => member.outside.put('/v1/guests/name', { name });
  expect(refusal(await rename(bob, 'ADA'))).toBe('422 bad-input');
  expect((await rename(bob, 'BOB')).status).toBe(200);
  await ada.delete(pathOf(bob));
  expect([(await rename(bob, 'Ada')).status, (await rename(ada, 'Bob')).status]).toEqual([
    200, 200,
  ]);
});

test('there is no rematch with one who has left the club', async () => {
  const [ada, bob] = (await clubOf(parlor, 'Ada', 'Bob')).members;
  const duel = `/v1/duels/${(await ada.post('/v1/duels', { bet: 5 })).body.id}`;
  await bob.post(`${duel}/moves`, { move: 'accept' });
  await bob.post('/v1/club/leave');
  expect(refusal(await ada.post(`${duel}/rematch`, {}))).toBe('409 wrong-moment');
});

test('a guest is in a limited number of clubs, even when asking for many at once', async () => {
  const ada = await guestOf(parlor);
  const answers = await times(LIMITS.clubsPerGuest + 3, () =>
    ada.post('/v1/clubs', { name: 'More' }),
  );
  expect(answers.filter(({ status }) => status === 200)).toHaveLength(LIMITS.clubsPerGuest);
  expect(refusal(await ada.post('/v1/clubs', { name: 'More' }))).toBe('409 no-room');
});

test('a full club takes nobody more', async () => {
  const { id, invite } = await clubOf(parlor, 'Ada');
  await parlor.sql(
    `WITH RECURSIVE n(i) AS (SELECT 3 UNION ALL SELECT i + 1 FROM n WHERE i < ${LIMITS.clubMembers})
     INSERT INTO club_members (club, player, role, joined_at) SELECT ?, i, 'member', 0 FROM n`,
    id,
  );
  const late = await times(3, () => guestOf(parlor));
  const joins = await Promise.all(late.map((guest) => guest.post('/v1/clubs/join', { invite })));
  expect(joins.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
});

test('the operator can limit clubs, or switch them off', async () => {
  const [one, none] = await Promise.all([openParlor({ clubs: '1' }), openParlor({ clubs: 'off' })]);
  try {
    const { members } = await clubOf(one, 'Ada');
    const found = () => members[0].outside.post('/v1/clubs', { name: 'Second' });
    expect(refusal(await found())).toBe('409 no-room');
    await members[0].delete('/v1/club');
    expect((await found()).status).toBe(200);

    const gus = await guestOf(none);
    expect(refusal(await gus.post('/v1/clubs', { name: 'None' }))).toBe('403 switched-off');
    expect(refusal(await gus.inClub('any').get('/v1/wallet'))).toBe('403 switched-off');
    expect((await gus.get('/v1/caller')).body.clubs).toBeNull();
  } finally {
    await Promise.all([one.close(), none.close()]);
  }
});

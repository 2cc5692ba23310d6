import { rollDice } from '@parlor/core';
import { expect, test } from 'vitest';
import { balanceOf, refusal, times, useParlor } from '../testing/use-parlor.ts';

const parlor = useParlor();
const DUELS = '/v1/duels';

const move = (player, { id }, name, more) =>
  player.post(`${DUELS}/${id}/moves`, { move: name, ...more });
const makeOverdue = ({ room }) =>
  parlor.sql('UPDATE games SET wake_at = 1 WHERE room = ? AND wake_at IS NOT NULL', room);

async function challenged({ open = false } = {}) {
  const ada = parlor.player();
  const bob = parlor.player(ada.room);
  const { body: duel } = await ada.post(DUELS, {
    bet: 200,
    against: open ? undefined : bob.id,
    clientSeed: 'a',
  });
  return { ada, bob, duel };
}

test('the winner takes both stakes, by dice that anyone can work out afterwards', async () => {
  const { ada, bob, duel } = await challenged();
  expect(duel).toMatchObject({
    status: 'waiting',
    balance: 300,
    legalMoves: ['cancel'],
    proof: { secret: null },
  });
  expect(Date.parse(duel.wakeAt)).toBeGreaterThan(Date.now() + 9 * 60_000);
  expect(refusal(await move(parlor.player(ada.room), duel, 'accept'))).toBe('403 not-yours');

  const { winner, rolls, proof, wakeAt } = (await move(bob, duel, 'accept', { clientSeed: 'b' }))
    .body;
  expect([proof.clientSeed, proof.commitment, wakeAt]).toEqual([
    'a,b',
    duel.proof.commitment,
    null,
  ]);
  expect(rolls).toEqual(
    rolls.map((_, roll) => [0, 1].flatMap((seat) => rollDice(proof, `${seat}:${roll}`, 1))),
  );
  expect([await balanceOf(ada), await balanceOf(bob)]).toEqual(
    winner === 0 ? [700, 300] : [300, 700],
  );
  expect(
    (await ada.get('/v1/leaderboard?game=duel')).body.places.map(({ score }) => score),
  ).toEqual([200, -200]);
  expect((await bob.get('/v1/fair/last')).body.games).toMatchObject([{ id: duel.id, proof }]);
});

test('of many who accept, cancel and wake it at once, one counts', async () => {
  const { ada, duel } = await challenged({ open: true });
  const takers = Array.from({ length: 8 }, () => parlor.player(ada.room));
  const moves = await times(9, (at) =>
    at === 4 ? move(ada, duel, 'cancel') : move(takers[at % 8], duel, 'accept'),
  );
  expect(moves.filter(({ status }) => status === 200)).toHaveLength(1);
  expect(await parlor.sql('SELECT sum(amount) AS sum FROM ledger WHERE game = ?', duel.id)).toEqual(
    [{ sum: 0 }],
  );
});

test.each([
  ['declined', ({ bob, duel }) => move(bob, duel, 'decline')],
  ['cancelled', ({ ada, duel }) => move(ada, duel, 'cancel')],
  ['ended', ({ bob, duel }) => bob.post(`/v1/room/games/${duel.id}/end`)],
  ['expired', ({ ada }) => makeOverdue(ada)],
])('the stake comes back once when it is %s', async (ending, end) => {
  const game = await challenged();
  await end(game);
  expect(await times(4, () => balanceOf(game.ada))).toEqual([500, 500, 500, 500]);
  expect(refusal(await move(game.bob, game.duel, 'accept'))).toBe('409 wrong-moment');
  expect((await game.bob.get(`${DUELS}/${game.duel.id}`)).body).toMatchObject({
    status: 'over',
    ending,
    winner: null,
  });
});

test('the scheduled job gives back the stakes that nobody has asked after', async () => {
  const ada = parlor.player();
  for (let duel = 0; duel < 60; duel++) await ada.post(DUELS, { bet: 1 });
  await makeOverdue(ada);
  await parlor.sweep();
  expect(await parlor.sql('SELECT balance FROM wallets WHERE room = ?', ada.room)).toEqual([
    { balance: 500 },
  ]);
});

test('a duel that cannot be woken holds up neither its room nor the others', async () => {
  const { ada, duel } = await challenged();
  await ada.post(DUELS, { bet: 100 });
  await makeOverdue(ada);
  await parlor.sql("UPDATE games SET state = '{' WHERE id = ?", duel.id);
  expect(await balanceOf(ada)).toBe(300);
});

test('a new season voids an open duel, and its stake is not paid into the new wallet', async () => {
  const { ada, bob, duel } = await challenged();
  await ada.post('/v1/room/seasons', { season: 2 });
  expect(refusal(await move(bob, duel, 'accept'))).toBe('409 wrong-moment');
  await makeOverdue(ada);
  expect((await ada.get(`${DUELS}/${duel.id}`)).body).toMatchObject({
    ending: 'void',
    balance: 500,
  });
});

test('a rematch is from either player to the other, for the same bet', async () => {
  const { ada, bob, duel } = await challenged({ open: true });
  const rematch = (player) => player.post(`${DUELS}/${duel.id}/rematch`);
  expect(refusal(await rematch(ada))).toBe('409 wrong-moment');
  await move(bob, duel, 'accept');
  expect(refusal(await rematch(parlor.player(ada.room)))).toBe('403 not-yours');
  expect((await rematch(bob)).body).toMatchObject({
    status: 'waiting',
    bet: 200,
    names: [bob.id, ada.id],
  });
});

test('it obeys the room, and is closed to guests', async () => {
  const ada = parlor.player();
  const tried = async (settings, body = {}) => {
    await ada.patch('/v1/room', settings);
    return refusal(await ada.post(DUELS, { bet: 100, ...body }));
  };
  expect(await tried({}, { against: ada.id })).toBe('422 bad-move');
  expect(await tried({ give: false })).toBe('403 switched-off');
  expect(await tried({ duel: true, maxBet: 50 })).toBe('422 over-max-bet');
  const { token } = (await parlor.post('/v1/guests', { name: 'Gus' })).body;
  expect(
    refusal(await parlor.as({ Authorization: `Bearer ${token}` }).post(DUELS, { bet: 1 })),
  ).toBe('403 not-yours');
});

test('a challenge does not bring an erased player back', async () => {
  const ada = parlor.player();
  const eve = parlor.player(ada.room);
  await eve.get('/v1/wallet');
  await eve.delete('/v1/me');
  const { body: duel } = await ada.post(DUELS, { bet: 1, against: eve.id, againstName: 'Evelyn' });
  expect(duel.names[1]).toBe('Player');
  expect(await parlor.sql('SELECT id FROM wallets WHERE player = ?', eve.id)).toEqual([]);
});

import { commitmentOf, rollDice } from '@parlor/core';
import { expect, test } from 'vitest';
import { balanceOf, refusal, times, useParlor } from '../testing/use-parlor.ts';

const parlor = useParlor();
const GAMES = '/v1/yahtzee/games';
const mover =
  (player, { id }) =>
  (move) =>
    player.post(`${GAMES}/${id}/moves`, move);
const resultsOf = ({ room }) =>
  parlor.sql("SELECT played, score FROM results WHERE room = ? AND kind = 'yahtzee'", room);

async function finish(game, players) {
  while (game.turn) {
    game = (
      await mover(players[game.turn.seat], game)({ move: 'score', box: game.turn.choices[0].box })
    ).body;
  }
  return game;
}

test('a game against all three computers follows the published dice, and is kept for the leaderboard', async () => {
  const ada = parlor.player();
  const { nextCommitment } = (await ada.get('/v1/wallet')).body;
  const { body: first } = await ada.post(GAMES, {
    computers: ['in-order', 'greedy', 'optimal'],
    clientSeed: 'mine',
  });
  const [a, , c] = first.turn.dice;
  const { body: rolled } = await mover(ada, first)({ move: 'roll', keep: [c, a] });
  expect(rolled.proof.secret).toBeNull();

  const { proof, seats, played, status } = await finish(rolled, [ada]);
  expect([status, commitmentOf(proof.secret)]).toEqual(['over', nextCommitment]);
  expect(first.turn.dice).toEqual(rollDice(proof, '0:0:0', 5));
  expect(rolled.turn.dice.filter((_, die) => !rolled.turn.held[die])).toEqual(
    rollDice(proof, '0:0:1', 3),
  );
  expect(played.at(-1).rolls[0]).toEqual(rollDice(proof, '3:12:0', 5));
  expect(seats.map(({ card }) => Object.keys(card).length)).toEqual([13, 13, 13, 13]);
  expect(await resultsOf(ada)).toEqual([{ played: 1, score: seats[0].total }]);
  expect(await balanceOf(ada)).toBe(500);

  const { par, luck, mistakes, total } = (await ada.get(`${GAMES}/${first.id}/review`)).body;
  expect(par + luck - mistakes).toBeCloseTo(seats[0].total, 9);
  expect(total).toBe(seats[0].total);
});

test('a hinted or given-up game stays off the leaderboard', async () => {
  const ada = parlor.player();
  await finish((await mover(ada, (await ada.post(GAMES)).body)({ move: 'hint' })).body, [ada]);
  expect((await mover(ada, (await ada.post(GAMES)).body)({ move: 'leave' })).body.status).toBe(
    'over',
  );
  expect(await resultsOf(ada)).toEqual([]);
});

test('of eight who join at once, five get seats, and the seeds join in their order', async () => {
  const host = parlor.player();
  const { body: table } = await host.post(GAMES, { open: true, clientSeed: host.id });
  expect(table).toMatchObject({ status: 'waiting', turn: null });
  const guests = Array.from({ length: 8 }, () => parlor.player(host.room));
  await times(8, (at) => mover(guests[at], table)({ move: 'join', clientSeed: guests[at].id }));
  const { body: game } = await mover(host, table)({ move: 'begin' });
  expect(game.seats).toHaveLength(6);
  expect(game.proof).toMatchObject({
    commitment: table.proof.commitment,
    clientSeed: game.seats.map(({ name }) => name).join(),
  });

  await finish(
    game,
    game.seats.map(({ name }) => parlor.player(host.room, name)),
  );
  expect(await resultsOf(host)).toHaveLength(6);
});

test('five holds at once all count', async () => {
  const ada = parlor.player();
  const { body: game } = await ada.post(GAMES);
  await times(5, (die) => mover(ada, game)({ move: 'hold', die, moment: game.turn.moment }));
  expect((await ada.get(`${GAMES}/${game.id}`)).body.turn.held).toEqual(Array(5).fill(true));
});

test('scoring and advice are public, and the solver tables are not', async () => {
  expect(
    (await parlor.post('/v1/yahtzee/score', { dice: [1, 2, 3, 3, 4] })).body.boxes,
  ).toMatchObject({
    threes: 6,
    'small-straight': 30,
  });
  const advice = (position) =>
    parlor.post('/v1/yahtzee/advice', {
      card: {},
      dice: [6, 6, 6, 6, 2],
      rollsLeft: 2,
      ...position,
    });
  expect((await advice({})).body.options[0].keep).toEqual([6, 6, 6, 6]);
  expect((await advice({ card: { twos: 3 } })).body).toMatchObject({
    status: 422,
    code: 'bad-card',
    detail: 'No five dice score 3 in Twos.',
  });
  expect(refusal(await advice({ card: { sevens: 7 } }))).toBe('422 bad-input');
  expect(refusal(await advice({ dice: [1, 2, 3, 4, 7] }))).toBe('422 bad-input');
  expect((await parlor.get('/private/yahtzee/house.bin')).status).toBe(404);
});

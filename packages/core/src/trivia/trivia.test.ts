import { expect, test } from 'vitest';
import { contextOf } from '../testing/context.ts';
import { trivia } from './trivia.ts';

const questions = Array(5).fill({
  text: '?',
  subject: '',
  choices: ['x', 'y', 'z'],
  answer: 'b',
  picture: null,
});
const start = (mode, pays = true) =>
  trivia.start({ mode, questions, pays }, contextOf()).value.state;
const answer = (show, choice, context) =>
  trivia.apply(show, { move: 'answer', choice }, contextOf(context));
const finish = (right, pays) =>
  questions.reduce(({ state }, _, at) => answer(state, at < right ? 'b' : 'a').value, {
    state: start('solo', pays),
  });

test.each([
  [0, 0],
  [1, 0],
  [2, 1000],
  [3, 1000],
  [4, 3000],
  [5, 10_000],
])('%i right pays $%i', (right, prize) => {
  const { state, payments } = finish(right, true);
  expect([state.prize, payments[0]?.amount ?? 0]).toEqual([prize, prize]);
  expect(answer(state, 'b').error.code).toBe('wrong-moment');
  expect(trivia.apply(state, { move: 'collect', pays: true }, contextOf()).ok).toBe(false);
});

test('a show for fun pays nothing, and a fourth choice of three is refused', () => {
  expect(finish(5, false).payments).toEqual([]);
  expect(answer(start('solo'), 'd').error.code).toBe('bad-move');
});

test('a party takes one answer from each for 30 s, and only its host can cut that short', () => {
  const party = start('party');
  expect(answer(party, 'b', { player: 'bob', now: 30_000 }).value).toEqual({
    state: party,
    ballot: 'b',
  });
  expect(answer(party, 'b', { player: 'bob', now: 32_000 }).error.detail).toMatch(/Time is up/);
  expect(answer(party, 'b', { player: 'bob', ballots: { bob: 'a' } }).error.detail).toMatch(
    /already/,
  );
  const reveal = (player, now) =>
    trivia.apply(party, { move: 'reveal' }, contextOf({ player, now })).ok;
  expect([reveal('bob', 29_000), reveal('bob', 30_000), reveal('ada', 0)]).toEqual([
    false,
    true,
    true,
  ]);
});

test('a party that its host ends early still pays for the right answers so far', () => {
  const party = { ...start('party'), deadline: null, marked: [{ bob: 'b' }, { bob: 'b' }] };
  const { state } = trivia.apply(party, { move: 'end' }, contextOf()).value;
  expect(
    trivia.apply(state, { move: 'collect', pays: true }, contextOf({ player: 'bob' })).value
      .payments,
  ).toMatchObject([{ amount: 1000 }]);
});

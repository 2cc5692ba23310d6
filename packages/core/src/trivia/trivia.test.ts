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
const USED_UP = { tally: { day: 0, count: 5 } };
const start = (mode, context) => trivia.start({ mode, questions }, contextOf(context)).value.state;
const apply = (show, move, context) => trivia.apply(show, { move }, contextOf(context));
const answer = (show, choice, context) =>
  trivia.apply(show, { move: 'answer', choice }, contextOf(context));
const view = (show, context) => trivia.view(show, { ...contextOf(context), nameOf: String }).value;
const finish = (right, context) =>
  questions.reduce(({ state }, _, at) => answer(state, at < right ? 'b' : 'a').value, {
    state: start('solo', context),
  });

/**
 * The last step of a party in which each of `choices` answers the first questions in the same way.
 */
function playParty(choices, count = 5, contexts = {}) {
  let step = { state: start('party') };
  for (let asked = 0; asked < count; asked++) {
    const show = asked === 0 ? step.state : apply(step.state, 'next').value.state;
    const ballots = {};
    for (const [player, choice] of Object.entries(choices)) {
      ballots[player] = answer(show, choice, { player, ...contexts[player] }).value.ballot.value;
    }
    step = apply(show, 'reveal', { ballots }).value;
  }
  return step;
}

test.each([
  [0, 0],
  [1, 0],
  [2, 1000],
  [3, 1000],
  [4, 3000],
  [5, 10_000],
])('%i right pays $%i', (right, prize) => {
  const { state, payments } = finish(right);
  expect([state.prize, payments[0]?.amount ?? 0]).toEqual([prize, prize]);
  expect(answer(state, 'b').error.code).toBe('wrong-moment');
  expect(apply(state, 'collect').ok).toBe(false);
});

test('a show for fun pays nothing, and a fourth choice of three is refused', () => {
  expect(finish(5, USED_UP).payments).toEqual([]);
  expect(answer(start('solo'), 'd').error.code).toBe('bad-move');
});

test('a party takes one answer from each for 30 s, and only its host can cut that short', () => {
  const party = start('party');
  expect(answer(party, 'b', { player: 'bob', now: 30_000 }).value.state).toBe(party);
  expect(answer(party, 'b', { player: 'bob', now: 32_000 }).error.detail).toMatch(/Time is up/);
  expect(answer(party, 'b', { player: 'bob', ballots: { bob: 'a' } }).error.detail).toMatch(
    /already/,
  );
  const reveal = (player, now) => apply(party, 'reveal', { player, now }).ok;
  expect([reveal('bob', 29_000), reveal('bob', 30_000), reveal('ada', 0)]).toEqual([
    false,
    true,
    true,
  ]);
});

test('a party pays everyone as it ends, and all of them reach the leaderboard', () => {
  const { state, payments, outcomes } = playParty({ bob: 'b', cy: 'a', di: 'b' }, 5, {
    di: USED_UP,
  });
  expect(payments).toEqual([{ player: 'bob', amount: 10_000, reason: 'trivia-prize' }]);
  expect(outcomes.map(({ player, score }) => `${player} ${score}`)).toEqual([
    'bob 5',
    'cy 0',
    'di 5',
  ]);
  expect(view(state, { player: 'bob' })).toMatchObject({ pays: true, prize: 10_000 });
  expect(view(state, { player: 'di' })).toMatchObject({ pays: false, prize: 0 });
  expect(apply(state, 'collect', { player: 'bob' }).value).toEqual({ state });
});

test("a party counts as a paying show at a player's first answer, and only then", () => {
  expect(answer(start('party'), 'a', { player: 'bob' }).value.tally).toEqual({ day: 0, count: 1 });
  const second = apply(playParty({ bob: 'a' }, 1).state, 'next').value.state;
  expect(answer(second, 'a', { player: 'bob' }).value.tally).toBeUndefined();
});

test('a party that is cut short pays for the right answers so far, those not yet marked included', () => {
  const { state } = playParty({ bob: 'b' }, 2);
  expect(apply(state, 'end').value.payments).toMatchObject([{ amount: 1000 }]);
  const asking = apply(playParty({ bob: 'b' }, 1).state, 'next').value.state;
  expect(trivia.abandon(asking, { ballots: { bob: 'b' } }).payments).toMatchObject([
    { amount: 1000 },
  ]);
});

test('a full party takes no newcomer at any question, but its players go on', () => {
  const chosen = Object.fromEntries(Array.from({ length: 1000 }, (_, at) => [`p${at}`, 'a']));
  const party = { ...start('party'), marked: [chosen] };
  expect(answer(party, 'b', { player: 'late' }).error.detail).toBe('This party is full.');
  expect(answer(party, 'b', { player: 'p7' }).ok).toBe(true);
});

test('a party of the first release pays nobody by itself, and each who collects once', () => {
  const { paying, ...stored } = {
    ...start('party'),
    deadline: null,
    marked: [{ bob: 'b' }, { bob: 'b' }],
  };
  const ended = apply(trivia.load(JSON.stringify(stored), 1), 'end').value;
  expect(ended.payments).toBeUndefined();

  const { payments, ballot } = apply(ended.state, 'collect', { player: 'bob' }).value;
  expect(payments).toMatchObject([{ amount: 1000 }]);
  expect(apply(ended.state, 'collect', { player: 'bob', ballots: { bob: ballot.value } }).ok).toBe(
    false,
  );

  const forFun = apply(ended.state, 'collect', { player: 'bob', ...USED_UP }).value.ballot.value;
  expect(view(ended.state, { player: 'bob', ballots: { bob: forFun } })).toMatchObject({
    pays: false,
    prize: 0,
  });
});

import { BOXES, choicesFor } from '@parlor/core/internal';
import { expect, test } from 'vitest';
import { describeJoker } from './yahtzee-rules.ts';

function tableWith(filled, rules = 'official') {
  const seat = { card: Object.fromEntries(filled.map((box) => [box, 0])), extraYahtzees: 0 };
  const dice = [4, 4, 4, 4, 4];
  return { rules, seats: [seat], turn: { seat: 0, dice, choices: choicesFor(seat, dice, rules) } };
}

test.each([
  [['yahtzee'], /its own upper box, Fours/],
  [['yahtzee', 'fours'], /must go in a lower one/],
  [BOXES.slice(1), /scores 0 in an upper one/],
])('with %j filled, a joker is told where it goes', (filled, words) => {
  expect(describeJoker(tableWith(filled))).toMatch(words);
});

test('there is no joker under house rules, or while the Yahtzee box is open', () => {
  expect(describeJoker(tableWith(['yahtzee'], 'house'))).toBeNull();
  expect(describeJoker(tableWith([]))).toBeNull();
});

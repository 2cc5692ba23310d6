import { expect, test } from 'vitest';
import { LOWER_BOXES, scoreDice } from './boxes.ts';
import { choicesFor, fill, totalOf } from './card.ts';

const dice = (text) => [...text].map(Number);
const scores = (card) => ({ card, extraYahtzees: 0 });
const choices = (card, rules) =>
  Object.fromEntries(
    choicesFor(scores(card), dice('44444'), rules).map(({ box, points }) => [box, points]),
  );

test.each([
  ['12334', 'small-straight', 30],
  ['12346', 'small-straight', 30],
  ['23456', 'small-straight', 30],
  ['12456', 'small-straight', 0],
  ['54321', 'large-straight', 40],
  ['12346', 'large-straight', 0],
  ['33356', 'three-of-a-kind', 20],
  ['33336', 'four-of-a-kind', 18],
  ['33356', 'four-of-a-kind', 0],
  ['25252', 'full-house', 25],
  ['44444', 'full-house', 0],
  ['44444', 'yahtzee', 50],
  ['25252', 'twos', 6],
])('%s in %s is %i', (roll, box, points) => {
  expect(scoreDice(dice(roll))[box]).toBe(points);
});

test('exactly 63 earns the bonus', () => {
  const upper = { twos: 6, threes: 9, fours: 12, fives: 15, sixes: 18 };
  expect([2, 3].map((ones) => totalOf(scores({ ...upper, ones }), 'house'))).toEqual([62, 98]);
});

test.each([50, 0])('with %i in the Yahtzee box, the official joker is forced', (yahtzee) => {
  expect(choices({ yahtzee }, 'official')).toEqual({ fours: 20 });
  expect(choices({ yahtzee, fours: 8 }, 'official')).toEqual({
    'three-of-a-kind': 20,
    'four-of-a-kind': 20,
    'full-house': 25,
    'small-straight': 30,
    'large-straight': 40,
    chance: 20,
  });
  const lowerFull = Object.fromEntries(LOWER_BOXES.map((box) => [box, 0]));
  expect(choices({ ...lowerFull, yahtzee, fours: 8 }, 'official')).toEqual({
    ones: 0,
    twos: 0,
    threes: 0,
    fives: 0,
    sixes: 0,
  });
});

test('house rules have no joker', () => {
  expect(choices({ yahtzee: 50 }, 'house')).toMatchObject({
    ones: 0,
    fours: 20,
    'full-house': 0,
    'large-straight': 0,
  });
});

test('an extra Yahtzee pays even when the dice score 0, but not over a Yahtzee box of 0', () => {
  const after = (yahtzee, rules) =>
    totalOf(fill(scores({ yahtzee }), { box: 'ones', points: 0 }, dice('44444')), rules);
  expect([after(50, 'house'), after(50, 'official'), after(0, 'official')]).toEqual([100, 150, 0]);
});

import { expect, test } from 'vitest';
import { addShown, claimsOf } from '../fair/shown.ts';
import { yahtzeeShown } from './shown.ts';

const seats = [{}, {}];
const theirs = { seat: 1, rolls: [[6, 6, 6, 6, 6]], keeps: [] };
const mine = {
  seat: 0,
  rolls: [
    [1, 2, 2, 4, 5],
    [3, 2, 2, 6, 2],
  ],
  keeps: [[2, 2]],
};
const midTurn = {
  seats,
  played: [theirs],
  turn: { seat: 0, round: 4, dice: mine.rolls[1], rollsLeft: 1 },
};
const afterTurn = (played) => ({
  seats,
  played: [theirs, played],
  turn: { seat: 1, round: 4, dice: [1, 1, 1, 1, 1], rollsLeft: 2 },
});

test('a re-roll counts as seen once the turn has said which dice were kept', () => {
  const first = yahtzeeShown(midTurn);
  expect(claimsOf(first)).toEqual([{ label: '1:2:0', dice: [6, 6, 6, 6, 6] }]);
  expect(claimsOf(addShown(first, yahtzeeShown(afterTurn(mine))))).toEqual([
    { label: '1:2:0', dice: [6, 6, 6, 6, 6] },
    { label: '0:3:1', dice: [3, 6, 2] },
    { label: '0:3:0', dice: [1, 2, 2, 4, 5] },
    { label: '1:3:0', dice: [1, 1, 1, 1, 1] },
  ]);
});

test('the dice that were seen stand, though the record later gives others', () => {
  const rewritten = { ...mine, rolls: [mine.rolls[0], [5, 2, 2, 5, 5]] };
  const shown = addShown(yahtzeeShown(midTurn), yahtzeeShown(afterTurn(rewritten)));
  expect(claimsOf(shown)).toContainEqual({ label: '0:3:1', dice: [3, 6, 2] });
});

import { scoreSheet } from '@parlor/core';
import { expect, test } from 'vitest';
import { expectLegible } from '../testing/legible.ts';
import { scoreCardPicture } from './card.ts';

const draw = (sheet, rules) => scoreCardPicture(scoreSheet(sheet, rules).value);

test.each([['XXXXXXXXXXXX'], ['7'], ['X (8)/ F9', 'current-frame']])(
  'the card of %s is legible on a phone',
  (sheet, rules) => {
    expectLegible(draw(sheet, rules));
  },
);

test('a split is circled, and the description reads the game out', () => {
  expect(draw('X (8)/ 9-').svg.match(/<circle/g)).toHaveLength(1);
  expect(draw('X 7/ 9-').description).toBe(
    'Bowling score card. 48 so far, 258 at best. Frame 1: X, 20. Frame 2: 7 /, 39. Frame 3: 9 -, 48.',
  );
});

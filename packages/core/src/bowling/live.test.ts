import { expect, test } from 'vitest';
import { markSplit, nextBalls, undoBall } from './live.ts';
import { scoreSheet } from './sheet.ts';

const card = (sheet, rules) => scoreSheet(sheet, rules).value;

test.each([
  ['X', 'ten-pin', '-123456789XF'],
  ['X 7', 'ten-pin', '-12/F'],
  ['XXXXXXXXXX8', 'ten-pin', '-1/F'],
  ['X', 'no-tap', '-12345678XF'],
  ['XXXXXXXXX81', 'ten-pin', ''],
])('after %s under %s the next ball is one of %j', (sheet, rules, marks) => {
  expect(nextBalls(card(sheet, rules)).map(({ mark }) => mark)).toEqual([...marks]);
});

test('undo takes back one ball, and only a ball at a full rack can be circled', () => {
  expect(undoBall(card('F9 (8)/'))).toBe('F9 (8)');
  expect([markSplit(card('X 7')), markSplit(card('X 72')), markSplit(card('X'))]).toEqual([
    'X (7)',
    undefined,
    undefined,
  ]);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { marksOf, naiveTotal, wholeGame } from '../testing/bowling.ts';
import { scoreSheet } from './sheet.ts';

const card = (sheet, rules) => scoreSheet(sheet, rules).value;
const SEEDED = { seed: 196, numRuns: 1000 };

test.each([
  ['XX801044XXXXX3/', 196],
  ['XXXXXXXXXXXX', 300],
  ['X7/9-X-88/-6XXX81', 167],
  ['5/5/5/5/5/5/5/5/5/5/5', 150],
  ['--------------------', 0],
  ['-- -- -- -- -- -- -- -- -- X71', 18],
])('%s is %i', (sheet, total) => {
  expect(card(sheet)).toMatchObject({ total, complete: true, maxPossible: total, notice: null });
});

test('each frame has its own worth and the running total', () => {
  const { frames } = card('X7/9-X-88/-6XXX81');
  expect(frames.map(({ points }) => points)).toEqual([20, 19, 9, 18, 8, 10, 6, 30, 28, 19]);
  expect(frames.map(({ score }) => score)).toEqual([20, 39, 48, 66, 74, 84, 90, 120, 148, 167]);
  expect(frames[9]).toMatchObject({ marks: ['X', '8', '1'], rolls: [10, 8, 1] });
});

test('a game in progress counts what is earned, and leaves unsettled frames blank', () => {
  expect(card('X 7/ 9-')).toMatchObject({ total: 48, maxPossible: 258, complete: false });
  expect(card('XXX').total).toBe(60);
  expect(card('XXX').frames.map(({ score }) => score)).toEqual([30, ...Array(9).fill(null)]);
});

test('any game, at any ball, scores as the naive scorer says', () => {
  fc.assert(
    fc.property(wholeGame, fc.integer({ min: 1, max: 25 }), (game, balls) => {
      const marks = game.flatMap((frame) => marksOf(frame));
      const scored = card(marks.slice(0, balls).join(''));
      expect(scored.total).toBe(naiveTotal(game.flat().slice(0, balls)));
      expect(scored.complete).toBe(balls >= marks.length);
      expect(scored.maxPossible).toBeGreaterThanOrEqual(naiveTotal(game.flat()));
      expect(card(scored.sheet)).toEqual({ ...scored, notice: null });
    }),
    SEEDED,
  );
});

test('current-frame scoring gives 30 for a strike, 10 and the first ball for a spare, and no fill balls', () => {
  expect(card('X 7/ 9- X -8 8/ -6 X X X', 'current-frame')).toMatchObject({
    total: 208,
    complete: true,
  });
  expect(card('XXXXXXXXXX', 'current-frame').total).toBe(300);
  expect(card('X 7', 'current-frame')).toMatchObject({ total: 37, maxPossible: 287 });
  expect(scoreSheet('XXXXXXXXXXX', 'current-frame').error.detail).toMatch(/no fill balls/);
});

test('under no-tap, nine at a fresh rack is a strike, and nine on the second ball is not', () => {
  expect(card('999999999999', 'no-tap').total).toBe(300);
  expect(card('9 9 9- X -9', 'no-tap').sheet).toBe('X X X X -9');
  expect(scoreSheet('X 9/', 'no-tap').error.detail).toMatch(/no-tap/);
});

test("statistics include the tenth frame's later balls", () => {
  expect(card('XXXXXXXXXXXX').stats).toMatchObject({
    strikes: 12,
    spares: 0,
    opens: 0,
    firstBallAverage: 10,
  });
  expect(card('X X X 72 (8)/ F9 X 7/ 9- X(7)/').stats).toEqual({
    strikes: 5,
    spares: 3,
    opens: 3,
    splits: 2,
    firstBalls: 11,
    spareChances: 6,
    firstBallAverage: 8,
  });
});

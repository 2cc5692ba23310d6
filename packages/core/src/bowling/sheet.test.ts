import fc from 'fast-check';
import { expect, test } from 'vitest';
import { naiveTotal, wholeGame } from '../testing/bowling.ts';
import { NOTATIONS } from '../testing/notations.ts';
import { pointAt } from './pointer.ts';
import { scoreSheet } from './sheet.ts';

const SEEDED = { seed: 300, numRuns: 400 };

test.each(Object.entries(NOTATIONS))('any game reads back from: %s', (_, { balls, write }) => {
  fc.assert(
    fc.property(wholeGame, (game) => {
      const { value, error } = scoreSheet(write(game.map(balls)));
      expect(error).toBeUndefined();
      expect(value.frames.map(({ rolls }) => rolls)).toEqual(game);
      expect(value.total).toBe(naiveTotal(game.flat()));
    }),
    SEEDED,
  );
});

test.each([
  ['x4/', 'X 4/'],
  ['91 82 X 55', '9/ 8/ X 5/'],
  ['(8)/ S72 ⑥3', '(8)/ (7)2 (6)3'],
  ['ＸＸ８／', 'X X 8/'],
  ['10 3 7 5', 'X 3/ 5'],
  ['[10, 10, 10]', 'X X X'],
  ['[10]', 'X'],
  ['X 7/ 9-0 X 0-8 8/ 0-6 X X X-8-1', 'X 7/ 9- X -8 8/ -6 X X X81'],
  ['7-3, 9-0', '7/ 9-'],
  ['X-7/-9--X', 'X 7/ 9- X'],
  ['X - 7/ - 9-', 'X 7/ 9-'],
  ['XXX XXX XXX XXX', 'X X X X X X X X X XXX'],
  ['X-7/-9--X--8-8/--6-X-X-X81', 'X 7/ 9- X -8 8/ -6 X X X81'],
  ['10-7-3-9-0-10-0-8-8-2-0-6-10-10-10-8-1', 'X 7/ 9- X -8 8/ -6 X X X81'],
  ['10,0,7,3,9,0,10,0,0,8,8,2,0,6,10,0,10,0,10,8,1', 'X 7/ 9- X -8 8/ -6 X X X81'],
  ['XXXXXXXXX7/10', 'X X X X X X X X X 7/X'],
  ['XXXXXXXXXXX10', 'X X X X X X X X X XXX'],
  ['XXXXXXXXXX10', 'X X X X X X X X X X1-'],
  ['XXXXXXXXX10', 'X X X X X X X X X 1-'],
])('%s is the game %s', (text, sheet) => {
  expect(scoreSheet(text).value.sheet).toBe(sheet);
});

test.each([
  ['45-54-36', '45 -5 4- 36', '45 54 36'],
  ['X-43-4/-70-3/-40-60', 'X -4 3- 4/ -7 -- 3/ -4 -- 6-', 'X 43 4/ 7- 3/ 4- 6-'],
  ['10-7-3', '1- -7 -3', 'X 7/'],
  ['10 7/ 10 81', '1- 7/ 1- 81', 'X 7/ X 81'],
  ['[10,0,10,0,7,3]', 'X -/ -7 3', 'X X 7/'],
])('%s is read as %s, and the card says that it might have meant %s', (text, ours, other) => {
  expect(scoreSheet(text).value.notice).toBe(
    `Read as ${ours}. If you meant ${other}, write it that way.`,
  );
});

test.each(['10 10 10', 'X 10', 'X—81'])(
  '%s is ambiguous, and the error gives both ways to write it',
  (text) => {
    expect(scoreSheet(text).error).toMatchObject({
      code: 'ambiguous-sheet',
      detail: expect.stringMatching(/either .+ or /),
    });
  },
);

test.each([
  ['XX801044XXXXX99', 14, 10, /9 and 9 make 18 pins.*write 9\//],
  ['XXXXXXXXXX99', 11, 10, /make 18/],
  ['XXXXXXXXX5X5', 10, 10, /make 15/],
  ['XXXXXXXXXXX/', 11, 10, /fresh rack/],
  ['XXXXXXXXXX6X', 11, 10, /make 16/],
  ['XXXXXXXXX454', 11, 10, /no third ball/],
  ['XXXXXXXXXXXXX', 12, 10, /game is over/],
  ['-'.repeat(21), 20, 10, /no third ball/],
  ['  /9', 2, 1, /first ball/],
  ['X 7 9- X', 2, 2, /second ball is missing/],
  ['X X X X X X X X X81', 17, 9, /frame is over/],
  ['5,5,11,3', 4, 2, /0 to 10 pins/],
  ['[[5],[3,4]]', 2, 1, /second ball is missing/],
  ['45-54-36-27-09-63-81-18-99-72', 25, 9, /make 18/],
  ['X (9)/', 2, 2, /split/],
  ['X 3(5)', 3, 2, /full rack/],
  ['X 7_', 3, 2, /pads a strike/],
  ['X 🎳', 2, 2, /"🎳" is no bowling mark/],
  ['', 0, 1, /empty/],
])('%s is refused at position %i, in frame %i', (text, position, frame, cause) => {
  expect(scoreSheet(text).error).toEqual({
    code: 'bad-sheet',
    position,
    frame,
    detail: expect.stringMatching(cause),
  });
});

test('any text gives a card that the naive scorer agrees with, or an error that points into the text', () => {
  const text = fc.string({
    unit: fc.constantFrom(...'0011235789XX//--—_ ,|[]()SF⑧?'),
    maxLength: 30,
  });
  fc.assert(
    fc.property(text, (sheet) => {
      const { value, error } = scoreSheet(sheet);
      if (value) expect(value.total).toBe(naiveTotal(value.frames.flatMap(({ rolls }) => rolls)));
      else expect(error.position).toBeLessThan(Math.max(1, sheet.length));
    }),
    { seed: 7, numRuns: 10_000 },
  );
});

test('the caret stands under the fault, in a long sheet too', () => {
  expect(pointAt('X 99', 3)).toBe('X 99\n   ^');
  const [line, caret] = pointAt(`${'0,'.repeat(30)}?${',0'.repeat(30)}`, 60).split('\n');
  expect(line[caret.indexOf('^')]).toBe('?');
  expect(line.length).toBeLessThanOrEqual(32);
});

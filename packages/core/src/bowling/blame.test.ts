import fc from 'fast-check';
import { expect, test } from 'vitest';
import { wholeGame } from '../testing/bowling.ts';
import { NOTATIONS, PADDED_COUNTS } from '../testing/notations.ts';
import { scoreSheet } from './sheet.ts';

const SEEDED = { seed: 68, numRuns: 400 };

const count = fc.integer({ min: 1, max: 9 });
const badFrame = fc
  .oneof(
    fc.tuple(count, count).filter(([first, second]) => first + second > 10),
    fc.tuple(fc.constant('/'), count),
    fc.tuple(count, fc.constant('X')),
    fc.tuple(count, fc.constant('?')),
    fc.tuple(fc.constant('?'), count),
    fc.constant(['?']),
    fc.constant(['(9)', '/']),
  )
  .map((balls) => balls.map(String));
const spoiling = fc.record({ game: wholeGame, index: fc.nat(9), bad: badFrame });

function spoil({ balls, write }, { game, index, bad }) {
  const withFrame = (frame) => write(game.map(balls).with(index, frame));
  const start = withFrame(['§']).indexOf('§');
  const lastBall = withFrame(bad.with(-1, '§')).indexOf('§');
  return { text: withFrame(bad), start, lastBall };
}

function expectBlamed(notation, spoilt, ending = '') {
  const { text, start, lastBall } = spoil(notation, spoilt);
  const { error } = scoreSheet(text + ending);
  expect(error?.frame, text + ending).toBe(spoilt.index + 1);
  expect(error.position).toBeGreaterThanOrEqual(start);
  expect(error.position).toBeLessThanOrEqual(lastBall);
}

test.each(Object.entries(NOTATIONS))(
  'the one bad frame of a game is blamed in: %s',
  (_, notation) => {
    const ending = fc.constantFrom('', '', ' = 167', ' (167)');
    fc.assert(
      fc.property(spoiling, ending, (spoilt, total) => expectBlamed(notation, spoilt, total)),
      SEEDED,
    );
  },
);

test('a bad frame among padded counts is blamed, unless the numbers are a game without the padding', () => {
  fc.assert(
    fc.property(spoiling, (spoilt) => {
      const { text } = spoil(PADDED_COUNTS, spoilt);
      const { value } = scoreSheet(text);
      if (value) {
        expect(value.frames.flatMap(({ rolls }) => rolls)).toHaveLength(text.split(',').length);
      } else expectBlamed(PADDED_COUNTS, spoilt);
    }),
    SEEDED,
  );
});

test.each([
  ['45-54-36-77-09-63-81-18-90-72', 4, /7 and 7 make 14/],
  ['45-54-36-77-09-63-88-18-90-72', 4, /7 and 7 make 14/],
  ['45-54-36-77-09-63-81-18-90-72 90', 4, /7 and 7 make 14/],
  ['45-54-36-7-09-63-81-18-90-72', 4, /second ball or the hyphen/],
  ['45-54-36-271-09-63-81-18-90-72', 4, /frame is over after 27/],
  ['45-54-36-oops-09-63-81-18-90-72', 4, /"o" is no bowling mark/],
  ['X - 5- - X - X - X - X - -/ - 5- - 5 - -8', 9, /second ball is missing/],
  ['X_7/X?9-', 3, /no bowling mark/],
  ['X- X? 7/', 2, /no bowling mark/],
  ['[[10],[7,3],[11],[9,0]]', 3, /0 to 10 pins/],
  ['10,0,10,0,7,3,10,0,11,0,4,1,1,7,2,3,4,4,5,3', 5, /0 to 10 pins/],
  ['3,7,10,02,8,9,1,5,5,4,2,10,0,4,2,10,0,10,1,3', 2, /lacks the 0/],
  ['10,2,-4,2,8,6,4,0,7,10,1,9,0,9,10,9,1,6', 2, /0 to 10 pins/],
  ['9 0-0 0-1 0-10 0-0 10 8-2 10 0-4 10-4-4', 1, /second ball is missing/],
  ['X X 1 - 1 X 1 6 X X X X 8 / X', 4, /1 and 10 make 11/],
])('%s is refused in frame %i', (text, frame, cause) => {
  expect(scoreSheet(text).error).toMatchObject({ frame, detail: expect.stringMatching(cause) });
});

import { box, COLOR, group, label } from '@parlor/pictures/drawing';
import { between } from '../chance.ts';
import { drawing, HEIGHT, WIDTH } from '../drawing.ts';
import { numberChoices, puzzleKind, sum, times } from './puzzle.ts';

const BRICK = { width: 72, height: 46 };
/** Bricks in the bottom row, by difficulty. */
const BASES = [3, 3, 4, 4, 5];

function topOf(row: readonly number[]): number {
  return row.length === 1
    ? sum(row)
    : topOf(times(row.length - 1, (index) => sum(row.slice(index, index + 2))));
}

function brick(x: number, y: number, text: string | undefined) {
  return group(
    x + 2,
    y + 2,
    box(0, 0, BRICK.width - 4, BRICK.height - 4, { rx: 7, fill: text ? COLOR.gold : COLOR.line }),
    text && label(text, { x: 34, y: 32, size: 30, fill: COLOR.night, anchor: 'middle' }),
  );
}

export const pyramids = puzzleKind({
  name: 'number-pyramid',
  subject: 'Puzzles',
  counts: [10, 8, 8, 10, 8],
  make(difficulty, random) {
    const base = times(BASES[difficulty - 1] ?? 0, () =>
      between(1, difficulty % 2 ? 6 : 19, random),
    );
    const rows = [
      ['?'],
      ...times(base.length - 2, (row) => times(row + 2, () => undefined)),
      base.map(String),
    ];
    const top = (HEIGHT - rows.length * BRICK.height) / 2;
    return {
      text: 'Each brick is the sum of the two below it. What goes at the top?',
      ...numberChoices(topOf(base), difficulty, random),
      drawing: drawing(
        `A pyramid of bricks whose bottom row reads ${base.join(', ')}.`,
        rows.map((row, y) =>
          row.map((text, x) =>
            brick(WIDTH / 2 + (x - row.length / 2) * BRICK.width, top + y * BRICK.height, text),
          ),
        ),
      ),
    };
  },
});

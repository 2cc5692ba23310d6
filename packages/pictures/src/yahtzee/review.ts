import type { Review } from '@parlor/core/internal';
import { describeReview, signOf } from '@parlor/words';
import { heading } from '../drawing/blocks.ts';
import { lineChart } from '../drawing/chart.ts';
import { figureRow } from '../drawing/figures.ts';
import { type Picture, picture } from '../drawing/svg.ts';

export function reviewPicture(review: Review): Picture {
  const { total, par, luck, mistakes, expected } = review;
  const totals = expected.map(Math.round).join(', ');
  return picture(
    {
      description: `Review: ${describeReview(review)}. Expected total after each turn: ${totals}.`,
      height: 500,
    },
    heading('Review', 'Your expected total, turn by turn, against par'),
    figureRow(
      [
        ['Par', par.toFixed(2)],
        ['Luck', signOf(luck) + Math.abs(luck).toFixed(2)],
        ['Mistakes', `−${mistakes.toFixed(2)}`],
        ['Total', total],
      ],
      142,
    ),
    lineChart({ values: expected, top: 194, height: 282, ends: ['Start', 'Round 13'], level: par }),
  );
}

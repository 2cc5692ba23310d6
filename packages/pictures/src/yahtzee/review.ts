import type { Mistake, Review } from '@parlor/core/internal';
import { heading } from '../drawing/blocks.ts';
import { lineChart } from '../drawing/chart.ts';
import { figureRow } from '../drawing/figures.ts';
import { type Picture, picture } from '../drawing/svg.ts';
import { describePlay } from './words.ts';

const sign = (points: number): string => (points < 0 ? '−' : '+');

export function describeReview({ total, par, luck, mistakes }: Review): string {
  return `${total} = ${par.toFixed(2)} par ${sign(luck)} ${Math.abs(luck).toFixed(2)} luck − ${mistakes.toFixed(2)} mistakes`;
}

export function describeMistake({ round, dice, played, better, cost }: Mistake): string {
  return `Round ${round}, with ${dice.join(' ')}: you chose to ${describePlay(played)}. Better to ${describePlay(better)}, by ${cost.toFixed(2)}.`;
}

export function reviewPicture(review: Review): Picture {
  const { total, par, luck, mistakes, expected } = review;
  return picture(
    {
      description: `Review: ${describeReview(review)}. Expected total after each turn: ${expected.map(Math.round).join(', ')}.`,
      height: 500,
    },
    heading('Review', 'Your expected total, turn by turn, against par'),
    figureRow(
      [
        ['Par', par.toFixed(2)],
        ['Luck', sign(luck) + Math.abs(luck).toFixed(2)],
        ['Mistakes', `−${mistakes.toFixed(2)}`],
        ['Total', total],
      ],
      142,
    ),
    lineChart({ values: expected, top: 194, height: 282, ends: ['Start', 'Round 13'], level: par }),
  );
}

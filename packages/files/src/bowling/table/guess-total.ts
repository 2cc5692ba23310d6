import { FRAMES } from '@parlor/core/internal';
import type { Row } from '../../grid/grid.ts';
import type { Doubt } from '../../reading/reading.ts';
import { quoted } from '../../reading/words.ts';
import { wholeNumber } from '../cell.ts';
import { handicapDoubt, scoreDoubt, sumDoubt, unsureScoreDoubt } from '../doubts.ts';
import { type Column, cellOf, giveRole, suggesting, withRole } from './columns.ts';
import { addsUp, MOST_RIVALS, type ScoreGuess, unknownScores } from './evidence.ts';
import { guessBowlersColumns } from './guess-series.ts';
import { POINTS, SCRATCH, TOTAL } from './headings.ts';

// Rows that hold one game's total, often beside its handicap and their sum.

/**
 * Of several columns that claim to be the score, those that still do once sums and copies are taken
 * out.
 */
function rivalTotals(
  totals: readonly Column[],
  columns: readonly Column[],
  rows: readonly Row[],
): Column[] {
  const [surest] = totals;
  if (!surest || SCRATCH.includes(surest.meaning.key)) return totals.slice(0, 1);
  const plausible = totals.filter(({ content }) => content === 'scores').slice(0, MOST_RIVALS);
  const [best] = plausible;
  if (!best) return [surest];

  const handicap = suggesting(columns, 'handicap')[0];
  const scratch =
    handicap &&
    plausible.find((part) =>
      plausible.some((total) => total !== part && addsUp([part, handicap], total, rows)),
    );
  if (scratch) return [scratch];
  const differsIn = (row: Row, other: Column): boolean => {
    const ours = cellOf(row, best);
    const theirs = cellOf(row, other);
    if (!ours || !theirs) return false;
    return wholeNumber(ours) !== wholeNumber(theirs);
  };
  const differs = (other: Column): boolean => rows.some((row) => differsIn(row, other));
  return [best, ...plausible.slice(1).filter(differs)];
}

/** Why a column that is headed as the score may still not be one game's, if anything says so. */
function doubtAbout(
  total: Column,
  columns: readonly Column[],
  rows: readonly Row[],
): Doubt | undefined {
  const { key } = total.meaning;
  const extent = suggesting(columns, 'extent').find((column) =>
    rows.some((row) => (wholeNumber(cellOf(row, column)) ?? 1) > 1),
  );
  if (extent && !extent.meaning.key.startsWith('frames')) {
    return unsureScoreDoubt(
      total,
      `By ${quoted(extent.label)}, a row may hold several games, or a part of one.`,
      true,
    );
  }
  if (total.content === 'counts' && POINTS.includes(key)) {
    return unsureScoreDoubt(total, 'These numbers are too low for games.', true);
  }
  const handicap = suggesting(columns, 'handicap').find(({ content }) => content !== 'empty');
  const isSum = TOTAL.includes(key) || POINTS.includes(key);
  const alone =
    suggesting(columns, 'total').length === 0 && suggesting(columns, 'with-handicap').length === 0;
  return handicap && isSum && alone ? handicapDoubt(total, handicap) : undefined;
}

export function guessTotal(
  columns: readonly Column[],
  rows: readonly Row[],
): ScoreGuess | undefined {
  const rivals = rivalTotals(suggesting(columns, 'total'), columns, rows);
  const [total] = rivals;
  if (!total) return undefined;

  const unknown = unknownScores(columns);
  if (unknown.length > 1 && addsUp(unknown, total, rows)) {
    return guessBowlersColumns(columns) ?? { doubt: sumDoubt(unknown, total) };
  }
  const [handicap] = suggesting(columns, 'handicap');
  const scratch =
    handicap && unknown.slice(0, FRAMES).find((column) => addsUp([column, handicap], total, rows));
  giveRole([scratch ?? total], 'total');
  if (scratch) return {};
  return { doubt: rivals.length > 1 ? scoreDoubt(rivals, true) : doubtAbout(total, columns, rows) };
}

/**
 * The total that stands beside a whole game is only compared with ours, so a wrong guess stores
 * nothing.
 */
export function guessRecordedTotal(columns: readonly Column[], rows: readonly Row[]): void {
  if (withRole(columns, 'total').length > 0) return;
  giveRole(rivalTotals(suggesting(columns, 'total'), columns, rows).slice(0, 1), 'total');
}

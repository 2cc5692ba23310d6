import type { Row } from '../../grid/grid.ts';
import type { Doubt } from '../../reading/reading.ts';
import { wholeNumber } from '../cell.ts';
import { isNameRole } from '../roles.ts';
import { type Column, cellOf, suggesting, TAB_NAME } from './columns.ts';
import type { Spread } from './spread.ts';

// What a block's columns and rows show, for every guess at where its games are.

/** Where a block's games are. The columns themselves get their roles. */
export interface ScoreGuess {
  readonly spread?: Spread | undefined;
  readonly doubt?: Doubt | undefined;
  readonly note?: string;
  /** Whether only the cells speak for it, and no heading. */
  readonly byCellsAlone?: boolean;
}

/** How many rows show whether one column is the sum of others. */
export const SAMPLE_ROWS = 200;
/** Each of these is compared with each other. */
export const MOST_RIVALS = 8;

export const hasNames = (columns: readonly Column[]): boolean =>
  columns.some(
    (column) =>
      column.index !== TAB_NAME && (isNameRole(column.role) || column.content === 'names'),
  );

/** Columns that hold what could be scores, under headings that we do not know. */
export const unknownScores = (columns: readonly Column[]): Column[] =>
  suggesting(columns, undefined).filter(
    ({ content, index }) => content === 'scores' && index !== TAB_NAME,
  );

/**
 * Whether `total` is the sum of `parts` in most rows, since a few may sum up the others or hold a
 * slip.
 */
export function addsUp(parts: readonly Column[], total: Column, rows: readonly Row[]): boolean {
  const totalled = rows.slice(0, SAMPLE_ROWS).filter((row) => wholeNumber(cellOf(row, total)));
  const sumOf = (row: Row): number =>
    parts.reduce((sum, part) => sum + (wholeNumber(cellOf(row, part)) ?? 0), 0);
  const matching = totalled.filter((row) => sumOf(row) === wholeNumber(cellOf(row, total)));
  return 2 * matching.length > totalled.length;
}

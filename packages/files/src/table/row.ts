import { LIMITS } from '@parlor/core/internal';
import { FileRefusal } from './refusal.ts';

export interface Row {
  /** From 1, as an editor or a spreadsheet counts. */
  readonly line: number;
  /** Trimmed, and ending with the last one that is not empty. */
  readonly cells: readonly string[];
}

/** Leaves room for titles and summaries between the games. */
export const MOST_ROWS = LIMITS.fileRows;
const MOST_CELLS = LIMITS.fileCells;
/** Longer than any real row or cell, and short enough to take apart at no risk to memory. */
export const LONGEST_ROW = LIMITS.rowLength;

export function tooManyRows(): FileRefusal {
  const most = LIMITS.fileGames.toLocaleString('en-US');
  return new FileRefusal('too-big', `A file holds at most ${most} entries. Split it into several.`);
}

/** Gathers the rows that are not blank, within a bound on memory. */
export class Rows {
  readonly all: Row[] = [];
  private cells = 0;

  add(line: number, values: readonly (string | undefined)[]): void {
    const length = values.findLastIndex((value) => value?.trim()) + 1;
    if (length === 0) return;
    this.cells += length;
    if (this.all.length === MOST_ROWS) throw tooManyRows();
    if (this.cells > MOST_CELLS)
      throw new FileRefusal('too-big', 'The file has too many cells. Remove unused columns.');
    this.all.push({ line, cells: Array.from({ length }, (_, column) => values[column]?.trim() ?? '') });
  }
}

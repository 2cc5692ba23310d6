import { FRAMES, LIMITS } from '@parlor/core/internal';
import type { Row } from '../table/row.ts';
import { scoreCell } from './cell.ts';
import { type Columns, columnsOf, isSpread } from './columns.ts';
import { isWhole } from './entry.ts';

export interface Header {
  readonly columns: Columns;
  readonly headings: readonly string[];
  /** The last line that it takes. */
  readonly line: number;
}

/** How far down a header is looked for. */
export const TOP_ROWS = 30;
const MOST_COLUMNS = 1024;

export const holdsSheet = (cell = ''): boolean =>
  cell.length >= FRAMES && cell.length <= LIMITS.sheetLength && isWhole(scoreCell(cell, 'ten-pin'));

/** Joins a row such as `Frame 1, , Frame 2` to the `Ball 1, Ball 2, Ball 1` below it. */
function stacked(upper: readonly string[], lower: readonly string[]): string[] {
  let above = '';
  return Array.from({ length: Math.max(upper.length, lower.length) }, (_, column) => {
    above = upper[column] || above;
    const below = lower[column] ?? '';
    return /^(ball|roll|throw|[brt])?\s*[1-3]$/i.test(below) ? `${above} ${below}` : below || (upper[column] ?? '');
  });
}

function asHeader(headings: readonly string[], line: number): Header | undefined {
  const columns = columnsOf(headings);
  const numbers = headings.filter((cell) => /^[\d.,/\s-]+$/.test(cell));
  const counting = numbers.length >= FRAMES && numbers.slice(0, FRAMES).every((cell, at) => Number(cell) === at + 1);
  const boxes = columns.boxes.length > 0 && columns.known >= 2 * FRAMES;
  if (columns.known === 0 || (numbers.length > 0 && !counting && !boxes)) return undefined;
  // One familiar word beside marks is a label, as in "Game 1, X, 7/".
  if (!isSpread(columns) && headings.some((cell) => /^[\dx/\s|-]+$/i.test(cell) && columns.known < 2)) return undefined;
  return { columns, headings, line };
}

/** The row above the first game whose headings are best understood. */
export function findHeader(rows: readonly Row[]): Header | undefined {
  let best: Header | undefined;
  let above: readonly string[] = [];
  for (const row of rows.slice(0, TOP_ROWS)) {
    const cells = row.cells.slice(0, MOST_COLUMNS);
    if (cells.some(holdsSheet) || holdsSheet(cells.join())) break;
    const twoRows = asHeader(stacked(above, cells), row.line);
    const ballsBelow = twoRows?.columns.boxes.length && cells.filter((cell) => /2$/.test(cell)).length >= FRAMES;
    for (const header of [asHeader(cells, row.line), ballsBelow ? twoRows : undefined]) {
      if (header && header.columns.known > (best?.columns.known ?? 0)) best = header;
    }
    above = cells;
  }
  return best;
}

import type { Row } from '../../grid/grid.ts';
import type { Place } from '../../reading/reading.ts';
import { addGame, type Context } from '../context.ts';
import { badGame } from '../score.ts';
import { BlockReader } from './block-reader.ts';
import { isComment, isRule } from './decoration.ts';
import { overflows } from './games.ts';
import type { Guess } from './guess.ts';
import { cellsOfSpread } from './spread.ts';
import { placeOfRow, repeatsHeader, type ScoreTable } from './tables.ts';

/** Why a row is nothing to any block, if it is not. */
function whyNoRow(row: Row, { header, fromObjects }: ScoreTable): string | undefined {
  if (fromObjects) return undefined;
  if (repeatsHeader(row, header)) return 'It repeats the headings.';
  if (isRule(row)) return 'It is a line across the table.';
  return row.cells.length === 1 && isComment(row.cells[0] ?? '') ? 'It is a comment.' : undefined;
}

/**
 * Where marks run past the header, a comma has moved the cells, unless the last column is the sheet
 * itself.
 */
function overflowTest({ table, columns, blocks }: Guess): (row: Row) => boolean {
  const width = Math.max(
    table.header.headings.length,
    ...blocks.flatMap(({ spread }) => cellsOfSpread(spread).map((index) => index + 1)),
  );
  const isUsed = columns.some(
    ({ index, role, claim }) =>
      (index === width && (role ?? claim)) || (index === width - 1 && role === 'sheet'),
  );
  // A workbook's cells cannot be moved by a comma.
  const canMove = !table.tab.inWorkbook && width > 0;
  return (row) => canMove && !isUsed && overflows(row, width);
}

/** Each block reads a row in which it has cells. The first block answers for any other row. */
function shareRow(row: Row, place: Place, readers: readonly BlockReader[]): void {
  const firstToRead = readers.find((reader) => reader.hasCellsIn(row)) ?? readers[0];
  for (const reader of readers) {
    if (reader === firstToRead || reader.hasCellsIn(row)) reader.read(row, place);
    else reader.pass(row);
  }
}

/** Adds a table's games to the file's games, and its other rows to those left out. */
export function readRows(guess: Guess, context: Context): void {
  const { table } = guess;
  const readers = guess.blocks.map((block) => new BlockReader(guess, block, context));
  const isMoved = overflowTest(guess);
  for (const row of table.rows) {
    const place = placeOfRow(table, row);
    const reason = whyNoRow(row, table);
    if (reason) {
      context.log.leaveOut(place, reason);
      for (const reader of readers) reader.startAgain();
    } else if (isMoved(row)) {
      const detail =
        'The row has more cells than the header. Put quotes around a cell that holds commas.';
      addGame(context, { place, score: () => badGame(detail) });
    } else {
      shareRow(row, place, readers);
    }
  }
  for (const reader of readers) reader.finish();
}

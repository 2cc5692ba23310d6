import type { BowlingRules } from '@parlor/core/internal';
import type { Row } from '../table/row.ts';
import { isSummaryLabel } from '../table/summary.ts';
import { padsStrikes, scoreBalls, scoreBoxes, scoreFrames } from './boxes.ts';
import { plain, scoreCell } from './cell.ts';
import { type Columns, isSpread } from './columns.ts';
import { badSheet, type Entry, type Score } from './entry.ts';
import { type Header, holdsSheet, TOP_ROWS } from './header.ts';

/** What only the whole table can tell about a row. */
interface Habits {
  readonly marksStrikes: boolean;
  readonly padded: boolean;
}

const pick = ({ cells }: Row, columns: readonly number[]): string[] => columns.map((column) => plain(cells[column]));
const isFigure = (cell: string): boolean => /^[\d.,%\s]*$/.test(cell);

/** Headings such as Game and Score stand above sheets as often as above numbers, so the cells decide. */
function settled(columns: Columns, rows: readonly Row[]): Columns {
  const { number, total, ...others } = columns.roles;
  if (isSpread(columns) || columns.games.length > 0) return columns;
  const top = rows.slice(0, TOP_ROWS);
  const hasSheets = (column = -1): boolean => top.some(({ cells }) => holdsSheet(cells[column]));
  const named = others.sheet !== undefined;
  if (hasSheets(others.sheet)) return columns;
  const unclaimed = Array.from({ length: columns.width }, (_, column) => column);
  const found = [number, total, ...(named ? [] : unclaimed)].find(
    (column) => column !== others.player && hasSheets(column),
  );
  const sheet = found ?? others.sheet ?? (total === undefined ? number : undefined);
  if (sheet === undefined) return columns;
  const roles = { ...columns.roles, sheet };
  if (number === sheet) delete roles.number;
  if (total === sheet) delete roles.total;
  return { ...columns, roles };
}

function spreadScore(row: Row, columns: Columns, habits: Habits): Entry['score'] | undefined {
  const filled = (indexes: readonly number[]): boolean => pick(row, indexes).some(Boolean);
  const { boxes, balls, frames } = columns;
  if (boxes.length > 0) {
    if (!filled(boxes.flat())) return undefined;
    return (rules) =>
      scoreBoxes(
        boxes.map((frame) => pick(row, frame)),
        rules,
      );
  }
  if (filled(balls)) return (rules) => scoreBalls(pick(row, balls), habits.padded, rules);
  return filled(frames) ? (rules) => scoreFrames(pick(row, frames), habits.marksStrikes, rules) : undefined;
}

function isSummary(row: Row, { roles }: Columns): boolean {
  const first = row.cells.find(Boolean);
  const labels = [
    row.cells[roles.player ?? -1] || first,
    ...pick(
      row,
      [roles.date, roles.number, roles.sheet].map((column) => column ?? -1),
    ),
  ];
  const labelled = labels.some((cell = '') => !cell.startsWith("'") && isSummaryLabel(cell));
  return labelled && !holdsSheet(row.cells[roles.sheet ?? -1]);
}

/** The games in one row under a header: none, one, or one for each of its game columns. */
export function* rowEntries(row: Row, columns: Columns, habits: Habits): Generator<Entry> {
  const { roles, games, width } = columns;
  const cell = (column = -1): string => plain(row.cells[column]);
  const [date, number, total] = [cell(roles.date), cell(roles.number), cell(roles.total)];
  const player = row.cells[roles.player ?? -1];
  const about = { line: row.line, player, date, number, rules: cell(roles.rules) };
  const overflows = /^[\dx/-]/i.test(row.cells[width] ?? '');
  const sheet = overflows && roles.sheet === width - 1 ? row.cells.slice(width - 1).join() : cell(roles.sheet);
  const spread = spreadScore(row, columns, habits);
  const refused = (detail: string): Entry => ({ ...about, score: () => badSheet(detail) });
  const fromCell =
    (text: string) =>
    (rules: BowlingRules): Score =>
      scoreCell(text, rules);

  if (overflows && roles.sheet !== width - 1) {
    yield refused('The row has more cells than the header. Put quotes around a cell that holds commas.');
  } else if (spread) {
    yield { ...about, total, score: spread };
  } else if (games.length > 0) {
    for (const [index, text] of pick(row, games).entries()) {
      if (text && text !== '-') yield { ...about, number: String(index + 1), score: fromCell(text) };
    }
  } else if (sheet) {
    yield { ...about, total, score: fromCell(sheet) };
  } else if (!total) {
    yield refused('There is no game here. Give its sheet or its total.');
  } else if (player || date || number || roles.player === undefined) {
    yield { ...about, score: fromCell(total) };
  } else {
    yield refused('This total has no bowler, so it may be a summary. Name the bowler, or remove the row.');
  }
}

/** Rules of dashes, units, notes and a header printed again hold no game. */
function isDecoration({ cells, line }: Row, header: Header, { roles }: Columns): boolean {
  const filled = cells.filter(Boolean);
  if (filled.length === 1 && cells[0] && roles.sheet !== 0 && /^(#|\/\/|```)|\p{L}\s+\S+\s+\S/u.test(cells[0]))
    return true;
  if (filled.length > 1 && filled.every((cell) => /^(:?-{3,}:?|={3,}|[([]\p{L}+[)\]])$/u.test(cell))) return true;
  const unnamed = /^(-?|[([].*)$/.test(cells[roles.player ?? -1] ?? '');
  const units = filled.every((cell) => /^(-|%|[([]?(?![xfg]+$)[\p{L} -]+[)\]]?)$/iu.test(cell));
  // Dashes alone are a game of misses, unless the row should have had a name or a total.
  const noGame = /\p{L}/u.test(filled.join()) || roles.player !== undefined || cells[roles.total ?? -1] === '-';
  if (line === header.line + 1 && unnamed && units && noGame) return true;
  return filled.length > 1 && cells.every((cell, column) => cell === header.headings[column]);
}

/** A row of running scores may stand under each row of marks. */
function isRunningScore(row: Row, { frames, roles }: Columns): boolean {
  if (frames.length === 0 || row.cells[roles.player ?? -1]) return false;
  const scores = pick(row, frames).filter(Boolean);
  const rising = scores.every((cell, at) => isFigure(cell) && Number(cell) >= Number(scores[at - 1] ?? 0));
  return rising && scores.some((cell) => Number(cell) >= 100 || cell.length === 1) && scores.length > 2;
}

/** The games under a header, or nothing if it names no column of games. */
export function headedEntries(header: Header, all: readonly Row[]): Iterable<Entry> | undefined {
  const below = all.filter(({ line }) => line > header.line);
  const columns = settled(header.columns, below);
  const { sheet, total } = columns.roles;
  if (!isSpread(columns) && columns.games.length === 0 && (sheet ?? total) === undefined) return undefined;
  const rows = below.filter(
    (row) => !isSummary(row, columns) && !isDecoration(row, header, columns) && !isRunningScore(row, columns),
  );
  const habits = {
    marksStrikes: rows.some((row) => pick(row, columns.frames).some((cell) => /[x×]/i.test(cell))),
    padded: rows.every((row) => padsStrikes(pick(row, columns.balls))),
  };
  return (function* () {
    for (const row of rows) yield* rowEntries(row, columns, habits);
  })();
}

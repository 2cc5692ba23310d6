import { FRAMES } from '@parlor/core/internal';
import { scoreBalls, scoreBoxes, scoreFrames } from './boxes.ts';
import { plain, scoreCell } from './cell.ts';
import { columnsOf, isSpread } from './columns.ts';
import { badSheet, type Entry } from './entry.ts';
import { rowEntries } from './headed.ts';

export type Fields = Readonly<Record<string, unknown>>;

const PINS = 10;
const MOST_BALLS = 22;
const MOST_BALLS_IN_A_FRAME = 3;

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function cellOf(value: unknown): string {
  if (typeof value === 'number' && value >= 1e15) return value.toExponential().toUpperCase();
  if (Array.isArray(value)) return value.map((ball) => (typeof ball === 'object' && ball ? '?' : ball)).join();
  return isFields(value) ? cellOf(value.name ?? '?') : String(value ?? '').trim();
}

function ballsOf(frame: unknown): unknown[] | undefined {
  const balls = isFields(frame) ? (frame.rolls ?? frame.balls ?? frame.throws ?? frame.marks) : frame;
  return Array.isArray(balls) ? balls : undefined;
}

/** Whether a list is one game's balls or frames, rather than a list of games. */
export function isOneGame(list: readonly unknown[]): boolean {
  if (list.length === 0) return false;
  const isFrame = (item: unknown): boolean => Array.isArray(item) && item.length <= MOST_BALLS_IN_A_FRAME;
  if (list.some(Array.isArray))
    return list.length <= FRAMES + 2 && list.every((item) => isFrame(item) || item === PINS);
  if (list.some(isFields)) return false;
  const cells = list.map(cellOf);
  if (cells.some((cell) => cell.length > MOST_BALLS_IN_A_FRAME + 2)) return false;
  const totals = cells.filter((cell) => Number(cell) > PINS);
  const frames =
    list.length === FRAMES && list.slice(0, -1).every((item) => typeof item === 'string' && item.length === 2);
  return frames || totals.length <= cells.length / 2;
}

function listScore(list: readonly unknown[]): Entry['score'] {
  return (rules) => {
    if (list.length > MOST_BALLS) return badSheet('The list has more items than a game has balls.');
    if (list.some(ballsOf)) {
      const frames = list.map((frame) => (ballsOf(frame) ?? [frame]).map((ball) => plain(cellOf(ball))));
      return scoreBoxes([...frames.slice(0, FRAMES - 1), frames.slice(FRAMES - 1).flat()], rules);
    }
    const cells = list.map((item) => plain(cellOf(item)));
    const byFrame = list.some(
      (item) => typeof item === 'string' && item.length > 1 && !/^(10|s\d|\(\d\))$/i.test(item),
    );
    return byFrame ? scoreFrames(cells, true, rules) : scoreBalls(cells, false, rules);
  };
}

function fieldEntries(line: number, fields: Fields): Entry[] {
  const all = { ...fields, ...(isFields(fields.card) && { sheet: fields.card.sheet, rules: fields.card.rules }) };
  // Our own output has a line number where a league's has a line of marks.
  const members = Object.entries(all).filter(([key, value]) => key !== 'line' || typeof value !== 'number');
  const values = members.map(([, value]): unknown => value);
  const cells = values.map(cellOf);
  const columns = columnsOf(members.map(([key]) => key));
  const { roles } = columns;
  if (roles.sheet === undefined && !isSpread(columns)) {
    for (const role of ['number', 'total'] as const) {
      const column = roles[role] ?? -1;
      if (roles.sheet !== undefined || /^(game\s*)?[\d.]{0,9}$/i.test(cells[column] ?? '')) continue;
      roles.sheet = column;
      delete roles[role];
    }
  }
  const game = values[roles.sheet ?? -1];
  const entries = [...rowEntries({ line, cells }, columns, { marksStrikes: true, padded: false })];
  return Array.isArray(game) ? entries.map((entry) => ({ ...entry, score: listScore(game) })) : entries;
}

/** The games in one JSON value. `shared` holds what the file says of all its games. */
export function valueEntries(line: number, value: unknown, shared: Fields): Entry[] {
  if (isFields(value)) return fieldEntries(line, { ...shared, ...value });
  if (Object.keys(shared).length > 0) return fieldEntries(line, { ...shared, sheet: value });
  return [{ line, score: Array.isArray(value) ? listScore(value) : (rules) => scoreCell(cellOf(value), rules) }];
}

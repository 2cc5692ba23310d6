import { FRAMES, frameHabits, isBall, MOST_BALLS, PINS } from '@parlor/core/internal';
import { addRow } from '../../grid/grid.ts';
import { EXACT_DIGITS, GENERAL, showStored } from '../../grid/workbook/numbers.ts';
import { quoted, wordList } from '../../reading/words.ts';
import { plainCell } from '../cell.ts';
import { addGame, addNoGame, type Context } from '../context.ts';
import type { FoundGame, GamePlace } from '../found-game.ts';
import { isNameRole } from '../roles.ts';
import { badGame, scoreBallCells, scoreBoxCells, scoreFrames, scoreOneCell } from '../score.ts';
import { NO_HEADER } from '../table/header.ts';
import { MOST_FRAMES, meaningOf } from '../table/headings.ts';
import type { ScoreTable } from '../table/tables.ts';

// JSON and YAML both come down to a list of values. Objects among them become tables, whose
// headings are their keys.

export type Fields = Readonly<Record<string, unknown>>;

/** One value of a document, and what the document says of all of its games. */
export interface Item {
  readonly line: number;
  /** Undefined where the text does not parse. */
  readonly value: unknown;
  readonly shared: Fields;
}

/** Keys of an object that hold its list of games. */
export const LIST_KEYS = wordList('games sheets scores results data items records rows');
const LINE_NUMBER = /^\d{1,7}$/;
/** Keys of a frame's object that hold its balls. */
const BALL_KEYS = wordList('rolls balls throws marks');
const MOST_BALLS_IN_A_FRAME = 3;
/** As in `X(8)/`. */
const LONGEST_FRAME = 5;
/** A list that is kept to be scored takes the memory of this many cells. */
const LIST_CELLS = 60;

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function textOf(value: unknown): string {
  // A long number has been rounded, and is shown as a spreadsheet shows one that it has.
  if (typeof value === 'number' && value >= 10 ** EXACT_DIGITS) return showStored(value, GENERAL);
  if (typeof value !== 'object' || value === null) return String(value ?? '').trim();
  // An object such as {"id": 7, "name": "Ann"} stands for its name.
  return isFields(value) && typeof value.name === 'string' ? value.name.trim() : '?';
}

function ballsOf(frame: unknown): unknown[] | undefined {
  const balls = isFields(frame) ? BALL_KEYS.map((key) => frame[key]).find(Array.isArray) : frame;
  return Array.isArray(balls) ? balls.slice(0, MOST_BALLS) : undefined;
}

/** Whether a list is one game's balls or frames, rather than a list of games. */
export function isOneGame(list: readonly unknown[]): boolean {
  if (list.length === 0 || list.some(isFields)) return false;
  if (list.some(Array.isArray)) {
    const isFrame = (item: unknown): boolean =>
      Array.isArray(item) ? item.length <= MOST_BALLS_IN_A_FRAME : textOf(item) === String(PINS);
    return list.length <= MOST_FRAMES && list.every(isFrame);
  }
  const cells = list.map(textOf);
  if (cells.some((cell) => cell.length > LONGEST_FRAME)) return false;
  const isOpenFrame = (item: unknown): boolean => typeof item === 'string' && item.length === 2;
  if (list.length === FRAMES && list.slice(0, -1).every(isOpenFrame)) return true;
  return cells.filter((cell) => Number(cell) > PINS).length <= cells.length / 2;
}

/** Scores a list of balls, of frames, or of each frame's balls. */
function listScore(list: readonly unknown[]): FoundGame['score'] {
  if (list.length > MOST_BALLS + 1) {
    return () => badGame('The list has more items than a game has balls.');
  }
  const cellOf = (item: unknown): string => plainCell(textOf(item));
  if (list.some(ballsOf)) {
    const frames = list.map((frame) => (ballsOf(frame) ?? [frame]).map(cellOf));
    return (rules) => scoreBoxCells(frames, rules);
  }
  const cells = list.map(cellOf);
  const byFrame = list.some(
    (item, at) => typeof item === 'string' && item.length > 1 && !isBall(cells[at] ?? ''),
  );
  if (!byFrame) return (rules) => scoreBallCells(cells, false, rules);
  return (rules) => scoreFrames({ cells }, frameHabits([cells], false), rules);
}

/**
 * The bowler, date and rules that stand beside a list of games. Other lists and objects there are
 * left out.
 */
export function sharedFields(
  members: readonly (readonly [string, unknown])[],
  line: number,
  { log, budget }: Context,
): Fields {
  budget.charge('headings', members.length);
  const shared = members.filter(([key, value]) => {
    const { suggests } = meaningOf(key);
    // Beside a list, a plain name is as likely the league's as the bowler's.
    const isShared =
      (isNameRole(suggests) && key !== 'name') || suggests === 'date' || suggests === 'rules';
    if (!isShared && (Array.isArray(value) || value === undefined)) {
      log.leaveOut({ line }, `${quoted(key)} is not read. A file has one list of games.`);
    }
    return isShared;
  });
  return Object.fromEntries(shared);
}

/**
 * An object's keys and values. Our own output has a line number where a league's has a line of
 * marks.
 */
function membersOf(fields: Fields): [string, unknown][] {
  const card = isFields(fields.card)
    ? { card: undefined, sheet: fields.card.sheet, rules: fields.card.rules }
    : {};
  const isOwn = ([key, value]: [string, unknown]): boolean =>
    value === undefined || (key === 'line' && LINE_NUMBER.test(textOf(value)));
  return Object.entries({ ...fields, ...card }).filter((member) => !isOwn(member));
}

/**
 * A list in a row's cell is written out, so that it shows what the column holds, and is scored from
 * the list.
 */
function cellFor(value: unknown): string {
  if (!Array.isArray(value)) return textOf(value);
  const items = value
    .slice(0, MOST_BALLS + 2)
    .map((item) => (ballsOf(item) ?? [item]).map(textOf).join(' '));
  return items.length > 0 ? `[${items.join()}]` : '';
}

function holdsGames([key, value]: [string, unknown]): boolean {
  if (!LIST_KEYS.includes(key.toLowerCase()) || !Array.isArray(value)) return false;
  return value.length > 0 && !isOneGame(value);
}

/** Sorts a document's items: plain values become games at once, and objects the rows of tables. */
export class ItemSorter {
  private readonly context: Context;
  /** A table for each set of keys. */
  private readonly byKeys = new Map<string, ScoreTable>();
  private added = 0;

  constructor(context: Context) {
    this.context = context;
  }

  get tables(): ScoreTable[] {
    return [...this.byKeys.values()];
  }

  add({ line, value, shared }: Item): void {
    const place = { line, item: this.added++ };
    if (value === undefined) {
      addGame(this.context, {
        place,
        score: () => badGame('This is not one game in valid JSON. Check its quotes and commas.'),
      });
    } else if (isFields(value)) {
      this.addObject(place, value, shared);
    } else if (Object.keys(shared).length > 0) {
      this.addRow(place, { ...shared, sheet: value });
    } else {
      const text = textOf(value);
      addGame(this.context, {
        place,
        score: Array.isArray(value) ? listScore(value) : (rules) => scoreOneCell(text, rules),
      });
    }
  }

  /** An object is a game, or a bowler or a night with a list of games. */
  private addObject(place: GamePlace, fields: Fields, shared: Fields): void {
    const { line } = place;
    const members = Object.entries(fields);
    const [listKey, list] = members.find(holdsGames) ?? [];
    if (!Array.isArray(list)) {
      this.addRow(place, { ...shared, ...fields });
      return;
    }
    const others = members
      .filter(([key]) => key !== listKey)
      .map(([key, value]) => [key === 'name' ? 'player' : key, value] as const);
    const inner = { ...shared, ...sharedFields(others, line, this.context) };
    for (const value of list) this.add({ line, value, shared: inner });
  }

  private tableFor(headings: readonly string[]): ScoreTable {
    const keys = JSON.stringify(headings);
    const known = this.byKeys.get(keys);
    if (known) return known;
    this.context.budget.charge('headings', headings.length + 1);
    const table: ScoreTable = {
      tab: { rows: [] },
      header: { ...NO_HEADER, headings },
      rows: [],
      fromObjects: true,
      lists: new Map(),
      places: new Map(),
    };
    this.byKeys.set(keys, table);
    return table;
  }

  private addRow(place: GamePlace, fields: Fields): void {
    const { budget } = this.context;
    const members = membersOf(fields);
    const table = this.tableFor(members.map(([key]) => key));
    const cells = members.map(([, value]) => cellFor(value));
    if (!cells.some(Boolean)) {
      addNoGame(this.context, { place });
      return;
    }
    addRow(table.rows, place.line, cells, budget);
    const row = table.rows.at(-1);
    if (row) table.places?.set(row, place);
    const lists = members.map(([, value], at) =>
      Array.isArray(value) && cells[at] ? listScore(value) : undefined,
    );
    for (const [, value] of members) if (Array.isArray(value)) budget.charge('cells', LIST_CELLS);
    if (row && lists.some(Boolean)) table.lists?.set(row, lists);
  }
}

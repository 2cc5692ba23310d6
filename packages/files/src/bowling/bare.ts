import { LIMITS, looksLikeSheet } from '@parlor/core/internal';
import { DITTO, type Row, type Tab } from '../grid/grid.ts';
import { positionLabel } from '../reading/claims.ts';
import { placeOf } from '../reading/reading.ts';
import { hasDigit, quoted, startsWithDigit, wordList, wordsOf } from '../reading/words.ts';
import { bareGame } from './bare-game.ts';
import { isAbsence, isWords, plainCell, severalTotals } from './cell.ts';
import { addGame, type Context } from './context.ts';
import { isDate } from './dates.ts';
import { namesDoubt } from './doubts.ts';
import { kindOfLabel, summaryReason } from './labels.ts';
import { isNameRole, type Role } from './roles.ts';
import { badGame, holdsWholeGame, isWhole, refuseDamaged } from './score.ts';
import { isComment } from './table/decoration.ts';
import { habitsOf } from './table/games.ts';

// Rows with no header. Each starts with its labels, which may be a name, a date or `Game 2`, and
// ends with its game.

/** A row cut into its labels and the cells of its game. */
interface BareRow {
  readonly line: number;
  readonly labels: string[];
  readonly game: readonly string[];
}

/** As in `Player 2`. */
const ENDS_IN_A_NUMBER = /\s\d+$/;
/** As in `Al` or `J.`. */
const WORD_OR_INITIAL = /\p{L}{2}|^\p{L}\./u;
/** As in `#-- week one`, but not `#1` or `#Ann`. */
const HASH_REMARK = /^#[^A-Z/\d]/;
const MOST_CELLS = 64;
/** Labels of a line such as `Week: 3`, whose number is no game. */
const FACTS = wordList(
  'week lane lanes season year date league team page games rows version source title note notes',
);
/** First words of a line such as `Exported on: 6 Jan`. */
const STAMPS = wordList('exported generated created printed');
const GAME_LABEL = /^game\s*#?\d+$/i;
/** A run of marks, a spare or a lone X, which no title has. */
const MARKS = /[x\d-]{5}|\d\/(?!\d)|(?:^|\s)x(?:\s|$)/i;
const ISO_DATE = /\d{4}-\d\d-\d\d/;
/** As in `[10, 7, 3]` or a sheet in backticks, but not a split such as `(8)`. */
const BRACKETED = /^(?!\(\d\))[[({`]/;

/**
 * Parts `Ann: X 7/` into a name and a sheet. A colon within a time, as in `8:30`, parts nothing.
 */
function splitAtColon(cell: string): [string, string] | undefined {
  const colon = cell.indexOf(':');
  const name = cell.slice(0, Math.max(0, colon)).trim();
  const inTime = hasDigit(name.slice(-1)) && !ENDS_IN_A_NUMBER.test(name);
  return isWords(name) && !inTime ? [name, cell.slice(colon + 1).trim()] : undefined;
}

const isGame = (text: string): boolean => looksLikeSheet(text) && holdsWholeGame(text, 'ten-pin');

/**
 * Parts `Ann X 7/ 9-` after its last word. Without a colon, only a whole game or a summary is sure
 * enough.
 */
function splitAfterWords(cell: string, rest: readonly string[]): [string, string] | undefined {
  const hasWord = WORD_OR_INITIAL.test(cell);
  if (!hasWord || !/\s/.test(cell) || isDate(cell)) return undefined;
  const words = cell.split(/\s+/);
  const count = words.findLastIndex((word) => isWords(word) && !hasDigit(word)) + 1;
  const name = words.slice(0, count).join(' ');
  const marks = words.slice(count).join(' ');
  if (!name || !marks) return undefined;
  if (kindOfLabel(name) === 'summary' || severalTotals(marks)) return [name, marks];
  // The 2 of `Player 2` is no ball if the game is whole without it.
  return isGame([marks, ...rest].join()) && !isGame(rest.join()) ? [name, marks] : undefined;
}

function cellsOf(row: Row): readonly string[] {
  const firstAt = row.cells.findIndex(Boolean);
  const [first = '', ...rest] = row.cells.slice(firstAt);
  const indent = row.cells.slice(Math.max(0, firstAt - MOST_CELLS), firstAt);
  if (BRACKETED.test(first)) return [[first, ...rest.filter(Boolean)].join()];
  if (first.length > LIMITS.sheetLength) return [...indent, first, ...rest];
  const parts = splitAtColon(first) ?? splitAfterWords(first, rest) ?? [first];
  return [...indent, ...parts, ...rest];
}

const isLabel = (cell: string): boolean => !cell || cell === DITTO || isWords(cell) || isDate(cell);
const isName = (label: string): boolean =>
  isWords(label) && !isDate(label) && !GAME_LABEL.test(label);

function isFact(label: string): boolean {
  const [first = '', ...others] = wordsOf(label.slice(0, LIMITS.nameLength));
  return STAMPS.includes(first) || (FACTS.includes(first) && others.length === 0);
}

/** Why a row holds no game, if it holds none. `inTitle` says that no game has come yet. */
function whyNoGame(cells: readonly string[], inTitle: boolean): string | undefined {
  const filled = cells.filter(Boolean);
  const [label = ''] = filled;
  if (isComment(label) || HASH_REMARK.test(label)) return 'It is a comment.';
  if (cells.some(looksLikeSheet)) return undefined;
  if (isWords(label) && kindOfLabel(label) === 'summary') return summaryReason(label);
  if (isFact(label)) return `${quoted(label)} is a fact about the file, and no bowler.`;
  const last = filled.at(-1) ?? '';
  // A dash alone is a miss here.
  const followsLabels = filled.length > 1 && filled.slice(0, -1).every(isLabel);
  if (last.length > 1 && isAbsence(last) && followsLabels) {
    return `${quoted(last)} stands for a game that was not bowled.`;
  }
  const hasNoMarks = filled.every(
    (cell) => !MARKS.test(cell.replace(ISO_DATE, '')) && !startsWithDigit(cell),
  );
  if (!isWords(label) || !hasNoMarks) return undefined;
  if (inTitle) return 'It is a title, or a name with no game.';
  return filled.length === 1 ? `${quoted(label)} has no game.` : undefined;
}

function cutRow(line: number, cells: readonly string[], above: BareRow | undefined): BareRow {
  const start = cells.findIndex((cell, at) => at === cells.length - 1 || !isLabel(cell));
  const own = cells.slice(0, start);
  // Where the game starts in the same column as the one above, an empty label repeats the one above
  // it.
  const carried = above?.labels.length === start ? above.labels : [];
  const labels = own.map((label, at) => (label && label !== DITTO ? label : (carried[at] ?? '')));
  return { line, labels, game: cells.slice(start).map(plainCell) };
}

function cutRows({ name: tab }: Tab, rows: readonly Row[], context: Context): BareRow[] {
  const found: BareRow[] = [];
  for (const row of rows) {
    const place = placeOf(row.line, tab);
    const tooMany =
      row.cells.length - row.cells.findIndex(Boolean) > 2 * MOST_CELLS ||
      row.cells.filter(Boolean).length > MOST_CELLS;
    if (tooMany) {
      addGame(context, {
        place,
        score: () => badGame('The row has more cells than a game has balls.'),
      });
      continue;
    }
    const cells = cellsOf(row);
    const reason = whyNoGame(cells, found.length === 0);
    if (reason) {
      context.log.leaveOut(place, reason);
      continue;
    }
    context.budget.charge('games');
    found.push(cutRow(row.line, cells, found.at(-1)));
  }
  return found;
}

/**
 * Reports the columns of labels, and asks which holds the bowlers if several could. It gives those
 * that hold the name if the user has said, and otherwise each row has the first name in it.
 */
function readLabelColumns(
  rows: readonly BareRow[],
  { claims, log }: Context,
): number[] | undefined {
  const widest = rows.find(({ labels }) => labels.filter(isName).length > 1) ?? rows[0];
  const columns = (widest?.labels ?? []).flatMap((example, index) =>
    example ? [{ label: positionLabel(index), index, example }] : [],
  );
  if (columns.length === 0) return undefined;
  const { roles } = claims.forTable(columns);
  const claimed = columns.filter((_, at) => isNameRole(roles[at]));
  const free = columns.filter(({ example }, at) => isName(example) && !roles[at]);
  if (claimed.length === 0 && free.length > 1) log.ask(namesDoubt(free));

  const used = claimed.length > 0 ? claimed : free.slice(0, 1);
  const alike = rows.every(({ labels }) => labels.length === widest?.labels.length);
  const roleOf = (column: (typeof columns)[number]): Role | null => {
    if (used.includes(column)) return 'player';
    if (isDate(column.example)) return 'date';
    return GAME_LABEL.test(column.example) ? 'number' : null;
  };
  if (alike || free.length > 1) {
    for (const column of columns) log.column(column.label, roleOf(column));
  }
  return roles.some(Boolean) ? used.map(({ index }) => index) : undefined;
}

/**
 * Adds the games in rows that have no header to the file's games, and the other rows to those left
 * out.
 */
export function readBareRows(tab: Tab, rows: readonly Row[], context: Context): void {
  const bareRows = cutRows(tab, rows, context);
  const names = readLabelColumns(bareRows, context);
  const habits = habitsOf(
    bareRows.map(({ game }) => game),
    tab.hasNegativeNumbers,
    context.answers,
  );

  for (const { line, labels, game: cells } of bareRows) {
    const game = bareGame(cells, habits, context.rules);
    const lastLabel = labels.at(-1);
    // An empty cell or a date just before the game may be its first frame, left out or rewritten.
    const mayLackStart = game.cells > 1 && lastLabel !== undefined && !isWords(lastLabel);
    context.found.push({
      place: placeOf(line, tab.name),
      player: names ? names.map((index) => labels[index]).join(' ') : labels.find(isName),
      date: labels.find(isDate),
      number: game.number ?? labels.find((label) => GAME_LABEL.test(label)),
      total: game.total,
      score(rules) {
        const score = game.score(rules);
        if (!mayLackStart || !score.ok || isWhole(score)) return score;
        return (
          refuseDamaged([lastLabel]) ??
          badGame('Frame 1: The cell before this unfinished game is empty. Fill it in.')
        );
      },
    });
  }
}

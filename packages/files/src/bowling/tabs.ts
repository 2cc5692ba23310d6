import { LIMITS } from '@parlor/core/internal';
import type { Row, Tab } from '../grid/grid.ts';
import { placeOf } from '../reading/reading.ts';
import { wordList, wordsOf } from '../reading/words.ts';
import { readBareRows } from './bare.ts';
import { addEntry, addNoGame, type Context } from './context.ts';
import { isScoreRole } from './roles.ts';
import { TAB_NAME } from './table/columns.ts';
import { type Guess, guessTable } from './table/guess.ts';
import { readRows } from './table/rows.ts';
import { findTables, holdsSheet, type Table } from './table/tables.ts';

/** A tab, with a guess for each of its tables. */
interface GuessedTab {
  readonly tab: Tab;
  /** The rows above its first table, which are all of them where it has none. */
  readonly top: readonly Row[];
  readonly guesses: readonly Guess[];
}

/** Words in the name of a tab that sums up the others. */
const SUMMARY_TABS = wordList(
  'standings summary totals averages stats statistics ranking rankings leaderboard',
);

const isSummaryTab = ({ name = '' }: Tab): boolean =>
  wordsOf(name).some((word) => SUMMARY_TABS.includes(word));
const isClaimed = ({ columns }: Guess): boolean => columns.some(({ claim }) => isScoreRole(claim));
/** Beside a table whose own headings name its scores, one whose headings do not is left out until it is claimed. */
const speaksForItself = (guess: Guess): boolean => guess.headed && !isClaimed(guess);

function guessTab(tab: Tab, context: Context): GuessedTab {
  const { top, tables } = findTables(tab, context);
  // Rows with no header become a table once the user has said which column holds the score.
  const headless =
    tables.length === 0 &&
    context.answers.column?.some((claim) => isScoreRole(claim.split(':')[0]));
  const noHeader = { lines: [], headings: [], groups: [], known: 0 };
  const all: Table[] = headless ? [{ tab, header: noHeader, rows: [...top] }] : tables;
  const guesses = all.map((table) => guessTable(table, all.length > 1, context));

  // Headings that say nothing, over games that speak for themselves, are as good as none.
  const saysNothing = guesses.every(
    ({ headed, table }) => !headed && (headless || table.rows.slice(0, 3).some(holdsSheet)),
  );
  if (saysNothing) return { tab, top: tab.rows, guesses: [] };
  return { tab, top: headless ? [] : top, guesses };
}

function leaveOutRows(tab: Tab, rows: readonly Row[], reason: string, { log }: Context): void {
  for (const { line } of rows) log.leaveOut(placeOf(line, tab.name), reason);
}

/** Reports a table's columns and doubts, and reads its games. `inUse` is false for one that is left out. */
export function readTable(guess: Guess, inUse: boolean, context: Context): void {
  const { table, columns, blocks, doubts } = guess;
  const { log } = context;
  for (const line of table.header.lines) log.header(placeOf(line, table.tab.name));
  for (const { index, label, role, content } of columns) {
    if (index !== TAB_NAME || role || content === 'names')
      log.column(label, (inUse && role) || null);
  }
  if (inUse) for (const doubt of doubts) log.ask(doubt);

  if (inUse && blocks.length > 0) {
    readRows(guess, context);
  } else if (table.fromObjects) {
    for (const { line } of table.rows) addNoGame(context, { place: { line } });
  } else if (!inUse || doubts.length === 0) {
    leaveOutRows(table.tab, table.rows, 'No column of its table holds scores.', context);
  }
}

const surelyHasGames = (guessed: GuessedTab): boolean =>
  guessed.guesses.some(speaksForItself) || guessed.top.some(holdsSheet);

/** Why a tab is left out whole, if it is. A cover or a summary is, where `gamesElsewhere`. */
function whyLeftOut(guessed: GuessedTab, gamesElsewhere: boolean): string | undefined {
  const { tab, guesses } = guessed;
  if (tab.hidden) return 'is hidden';
  if (!gamesElsewhere || tab.rows.length === 0 || guesses.some(isClaimed)) return undefined;
  if (isSummaryTab(tab)) return 'sums up the others, by its name';
  return surelyHasGames(guessed) ? undefined : 'has no heading for scores, and no whole game';
}

function leaveOutTab({ tab, guesses }: GuessedTab, why: string, context: Context): void {
  context.log.leaveOutTab(tab, why);
  // Its columns are listed so that they can be claimed, unless a table that is read has the same heading.
  for (const { label, index } of guesses.flatMap(({ columns }) => columns)) {
    if (index !== TAB_NAME) context.log.spareColumn(label);
  }
}

function readTab({ tab, top, guesses }: GuessedTab, context: Context): void {
  for (const line of tab.tooLong ?? []) {
    const detail = `A line is at most ${LIMITS.rowLength.toLocaleString('en-US')} characters.`;
    addEntry(context, {
      place: { line },
      score: () => ({ ok: false, error: { code: 'too-big', detail } }),
    });
  }
  if (guesses.length === 0 || top.some(holdsSheet)) readBareRows(tab, top, context);
  else leaveOutRows(tab, top, 'It stands above the headings.', context);

  const anyHeaded = guesses.some(speaksForItself);
  for (const guess of guesses) readTable(guess, guess.headed || !anyHeaded, context);
}

/** Reads the games of a text's rows, or of every tab of a workbook. */
export function readTabs(tabs: readonly Tab[], context: Context): void {
  const guessed = tabs.map((tab) => guessTab(tab, context));
  const gamesElsewhere =
    tabs.length > 1 && guessed.some((one) => !isSummaryTab(one.tab) && surelyHasGames(one));
  for (const one of guessed) {
    const why = whyLeftOut(one, gamesElsewhere);
    if (why) leaveOutTab(one, why, context);
    else readTab(one, context);
  }
}

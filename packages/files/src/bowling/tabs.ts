import { LINE_TOO_LONG } from '../grid/delimited.ts';
import type { Row, Tab } from '../grid/grid.ts';
import { placeOf } from '../reading/reading.ts';
import { quoted } from '../reading/words.ts';
import { readBareRows } from './bare.ts';
import { addGame, addNoGame, type Context } from './context.ts';
import { isDateWithoutYear } from './date-labels.ts';
import { isSummaryTitle, namesReport } from './labels.ts';
import { isScoreRole } from './roles.ts';
import { substituteColumn } from './table/attendance.ts';
import type { Caption } from './table/captions.ts';
import { TAB_NAME } from './table/columns.ts';
import { type Guess, guessTable } from './table/guess.ts';
import { NO_HEADER } from './table/header.ts';
import { readRows } from './table/rows.ts';
import { findSections, type Sections } from './table/sections.ts';
import { findTables, holdsSheet, type Parts, placeOfRow, type ScoreTable } from './table/tables.ts';

/** A tab, with a guess for each of its tables. */
interface GuessedTab {
  readonly tab: Tab;
  /** The rows above its first table, which are all of them where it has none. */
  readonly top: readonly Row[];
  readonly guesses: readonly Guess[];
  readonly sections: Sections;
}

/** A table's first rows show whether it holds sheets. */
const TELLING_ROWS = 3;

const isSummaryTab = ({ name = '' }: Tab): boolean => isSummaryTitle(name) || namesReport(name);
const isClaimed = ({ columns }: Guess): boolean => columns.some(({ claim }) => isScoreRole(claim));
/**
 * Beside a table whose own headings name its scores, one whose headings do not is left out until it
 * is claimed.
 */
const speaksForItself = (guess: Guess): boolean => guess.headed && !isClaimed(guess);

const keptRows = (rows: readonly Row[], { setAside }: Sections): Row[] =>
  rows.filter(({ line }) => !setAside.has(line));

/** A tab's tables and the rows above them, less its captions and summaries. */
function cutTab(tab: Tab, context: Context): Parts & { sections: Sections } {
  const parts = findTables(tab, context);
  const sections = findSections(tab.rows, parts.tables);
  const tables = parts.tables.flatMap((table) => {
    const rows = keptRows(table.rows, sections);
    const headsSummary = table.header.lines.some((line) => sections.setAside.has(line));
    if (headsSummary && rows.length === 0) return [];
    return [{ ...table, rows, captions: sections.captions }];
  });
  return { top: keptRows(parts.top, sections), tables, sections };
}

function guessTab(tab: Tab, context: Context): GuessedTab {
  const { top, tables, sections } = cutTab(tab, context);
  // Rows with no header become a table once the user has said which column holds the score.
  const claimsScores = context.answers.column?.some((claim) => isScoreRole(claim.split(':')[0]));
  const headless = tables.length === 0 && claimsScores;
  const all: ScoreTable[] = headless ? [{ tab, header: NO_HEADER, rows: [...top] }] : tables;
  const guesses = all.map((table) => guessTable(table, all.length > 1, context));

  // Headings that say nothing, over games that speak for themselves, are as good as none.
  const saysNothing = guesses.every(
    ({ headed, table }) =>
      !headed && (headless || table.rows.slice(0, TELLING_ROWS).some(holdsSheet)),
  );
  if (saysNothing) return { tab, top: keptRows(tab.rows, sections), guesses: [], sections };
  return { tab, top: headless ? [] : top, guesses, sections };
}

function leaveOutRows(tab: Tab, rows: readonly Row[], reason: string, { log }: Context): void {
  for (const { line } of rows) log.leaveOut(placeOf(line, tab.name), reason);
}

/**
 * Reports a table's columns and doubts, and reads its games. `inUse` is false for one that is left
 * out.
 */
export function readTable(guess: Guess, inUse: boolean, context: Context): void {
  const { table, columns, blocks, doubts } = guess;
  const { log } = context;
  for (const line of table.header.lines) log.header(placeOf(line, table.tab.name));
  const substitutes = blocks.map((block) => substituteColumn(block.columns));
  for (const column of columns) {
    const { index, label, content } = column;
    const role = substitutes.includes(column) ? 'player' : column.role;
    if (index !== TAB_NAME || role || content === 'names') {
      log.column(label, inUse && role ? role : null);
    }
  }
  if (inUse) {
    for (const doubt of doubts) log.ask(doubt);
    for (const note of guess.notes) log.note(note);
  }

  if (inUse && blocks.length > 0) {
    readRows(guess, context);
  } else if (table.fromObjects) {
    for (const row of table.rows) addNoGame(context, { place: placeOfRow(table, row) });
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
  // Its columns are listed so that they can be claimed, unless a table that is read has the same
  // heading.
  for (const { label, index } of guesses.flatMap(({ columns }) => columns)) {
    if (index !== TAB_NAME) context.log.spareColumn(label);
  }
}

/** Gives the games from `first` on what their captions say, where they do not say it themselves. */
function applyCaptions(
  captions: ReadonlyMap<number, Caption>,
  first: number,
  { found, log }: Context,
): void {
  for (const [at, game] of found.slice(first).entries()) {
    const caption = captions.get(game.place.line);
    if (!caption) continue;
    if (caption.date && !game.date) {
      log.note('A date on a line of its own holds for the rows below it.');
    }
    if (caption.player && !game.player) {
      log.note('A bowler named above a table has the games in it.');
    }
    found[first + at] = {
      ...game,
      date: game.date || caption.date,
      player: game.player || caption.player,
    };
  }
}

function noteYearlessName(tab: Tab, first: number, { found, log }: Context): void {
  const name = tab.name ?? tab.soleName ?? '';
  if (!isDateWithoutYear(name) || found.slice(first).every(({ date }) => date)) return;
  log.note(`The sheet ${quoted(name)} does not date its games. Add the year to its name.`);
}

function readTab({ tab, top, guesses, sections }: GuessedTab, context: Context): void {
  const first = context.found.length;
  for (const [line, reason] of sections.setAside) {
    context.log.leaveOut(placeOf(line, tab.name), reason);
  }
  for (const line of tab.tooLong ?? []) {
    addGame(context, {
      place: { line },
      score: () => ({ ok: false, error: { code: 'too-big', detail: LINE_TOO_LONG } }),
    });
  }
  if (guesses.length === 0 || top.some(holdsSheet)) readBareRows(tab, top, context);
  else leaveOutRows(tab, top, 'It stands above the headings.', context);

  const anyHeaded = guesses.some(speaksForItself);
  for (const guess of guesses) readTable(guess, guess.headed || !anyHeaded, context);
  if (sections.captions.size > 0) applyCaptions(sections.captions, first, context);
  noteYearlessName(tab, first, context);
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

import {
  BOWLING_ROLES,
  type BowlingRules,
  type DateOrder,
  DEFAULT_BOWLING_RULES,
  ok,
} from '@parlor/core/internal';
import { Budget } from '../grid/budget.ts';
import { bestDelimiter, splitText } from '../grid/delimited.ts';
import type { Row, Tab } from '../grid/grid.ts';
import { openFile } from '../grid/open.ts';
import { showStored } from '../grid/workbook/numbers.ts';
import { Claims, RECALLED_NOTE } from '../reading/claims.ts';
import { inFileOrder, ReadingLog } from '../reading/log.ts';
import { attempt, checkClear, type Outcome, refuseFile } from '../reading/outcome.ts';
import {
  describePlace,
  type Reading,
  type ReadOptions,
  type Understood,
} from '../reading/reading.ts';
import type { Context } from './context.ts';
import { type Item, ItemSorter } from './document/items.ts';
import { jsonItems } from './document/json.ts';
import { yamlItems } from './document/yaml.ts';
import { allowForExport, isExport, readExport } from './export.ts';
import type { GameLine } from './game.ts';
import { isScoreRole } from './roles.ts';
import { scoreGames } from './scorer.ts';
import { guessTable } from './table/guess.ts';
import { TOP_ROWS } from './table/header.ts';
import { findTables } from './table/tables.ts';
import { readTable, readTabs } from './tabs.ts';

export interface GamesOptions extends ReadOptions {
  /** For games that do not name their own. */
  readonly rules?: BowlingRules | undefined;
  /** For dates that show no order of day and month. */
  readonly usualDateOrder?: DateOrder | undefined;
  /**
   * Whether the games are to be stored. Then every doubt refuses the file, and not only one about
   * its scores.
   */
  readonly toSave?: boolean;
  /** Gathers the games of a file's only filled tab if it knows its headings, and says whether it did. */
  readonly readKnownTab?: (tab: Tab, context: Context) => boolean;
}

export interface GamesFile extends Understood {
  readonly games: GameLine[];
}

const REASONS_IN_A_REFUSAL = 2;

function readItems(items: Iterable<Item>, context: Context): void {
  const sorter = new ItemSorter(context);
  for (const item of items) sorter.add(item);
  for (const table of sorter.tables) readTable(guessTable(table, false, context), true, context);
  context.found.sort((a, b) => (a.place.item ?? 0) - (b.place.item ?? 0));
}

function delimitedTab(text: string, { claims, budget }: Context): Tab {
  const rate = (rows: readonly Row[]): number => {
    const { tables } = findTables({ rows }, { claims, budget: new Budget() });
    return Math.max(0, ...tables.map(({ header }) => header.known + 1));
  };
  return splitText(text, bestDelimiter(text, TOP_ROWS, rate), budget);
}

/** Gathers the games of some tabs, by their headings if those are known and otherwise by guesses. */
function gatherTabs(tabs: readonly Tab[], context: Context, options: GamesOptions): void {
  const { toSave, readKnownTab } = options;
  context.log.noteUnsavedFormulas(tabs);
  const [filled, ...others] = tabs.filter(({ rows, hidden }) => rows.length > 0 || hidden);
  if (filled && others.length === 0 && readKnownTab?.(filled, context)) return;
  const [first] = tabs;
  if (toSave && first && tabs.length === 1 && isExport(first)) readExport(first, context);
  else readTabs(tabs, context);
}

/** Gathers a file's games and its reading, and gives its tabs, if it has any. */
function gather(bytes: Uint8Array, context: Context, options: GamesOptions): readonly Tab[] {
  const file = openFile(bytes, context.budget, showStored);
  if ('tabs' in file) {
    gatherTabs(file.tabs, context, options);
    return file.tabs;
  }
  const items = jsonItems(file.text, context) ?? yamlItems(file.text, context);
  if (items) {
    readItems(items, context);
    return [];
  }
  if (options.toSave) allowForExport(file.text, context.budget);
  const tabs = [delimitedTab(file.text, context)];
  gatherTabs(tabs, context, options);
  return tabs;
}

function refuseEmpty(reading: Reading): Outcome<never> {
  const { columns, leftOut } = reading;
  const hasTable = columns.length > 0 && leftOut.length > 0;
  const hasScores = columns.some(({ role }) => isScoreRole(role ?? ''));
  if (hasTable && !hasScores) {
    return refuseFile(
      'unclear-file',
      "No column holds what could be a game's score. Say which one does.",
      reading,
    );
  }
  const reasons = leftOut
    .slice(0, REASONS_IN_A_REFUSAL)
    .map((row) => `${describePlace(row)}: ${row.reason}`);
  const detail = [
    'The file has no games. Put a sheet on each line, or under a Sheet heading.',
    ...reasons,
  ].join(' ');
  return refuseFile('bad-file', detail, reading);
}

/**
 * Scores every game in a text, JSON, YAML, CSV or XLSX file, and says how it read the file. A bad
 * line is reported in its place, and spoils no other.
 */
export function readGames(bytes: Uint8Array, options: GamesOptions = {}): Outcome<GamesFile> {
  return attempt(() => {
    const budget = new Budget();
    const claims = new Claims(BOWLING_ROLES, options);
    const { rules = DEFAULT_BOWLING_RULES, answers = {} } = options;
    const context: Context = {
      rules,
      answers,
      claims,
      budget,
      log: new ReadingLog(budget),
      found: [],
    };
    const tabs = gather(bytes, context, options);
    const games = inFileOrder(scoreGames(context, options.usualDateOrder), tabs);

    if (claims.recalledAny) context.log.note(RECALLED_NOTE);
    const reading = context.log.reading(tabs);
    const doubts = reading.doubts.filter(({ aboutScores }) => aboutScores || options.toSave);
    const clear = checkClear(reading, doubts, claims.unmatched);
    if (!clear.ok) return clear;
    return games.length > 0
      ? ok({ games, reading, toRemember: claims.toRemember })
      : refuseEmpty(reading);
  });
}

import { FRAMES, LIMITS } from '@parlor/core/internal';
import type { Row } from '../../grid/grid.ts';
import type { Doubt } from '../../reading/reading.ts';
import { listed, quoted, wordsOf } from '../../reading/words.ts';
import { wholeNumber } from '../cell.ts';
import {
  handicapDoubt,
  moreGamesDoubt,
  repeatedGamesDoubt,
  scoreDoubt,
  sumDoubt,
  unsureScoreDoubt,
} from '../doubts.ts';
import { isNameRole, isScoreRole } from '../roles.ts';
import {
  type Column,
  cellOf,
  giveRole,
  isFree,
  suggesting,
  TAB_NAME,
  withRole,
} from './columns.ts';
import {
  LOOSE_SHEET,
  mentionsHandicap,
  POINTS,
  SCRATCH,
  SERIES_SUM,
  SEVERAL_GAMES,
  TOTAL,
} from './headings.ts';
import { findSpread, type Spread } from './spread.ts';

/** Where a block's games are. The columns themselves get their roles. */
export interface ScoreGuess {
  readonly spread?: Spread | undefined;
  readonly doubt?: Doubt | undefined;
  readonly note?: string;
  /** Whether only the cells speak for it, and no heading. */
  readonly byCellsAlone?: boolean;
}

/** How many rows show whether one column is the sum of others. */
const SAMPLE_ROWS = 200;
/** Each of these is compared with each other. */
const MOST_RIVALS = 8;

const hasNames = (columns: readonly Column[]): boolean =>
  columns.some(
    (column) =>
      column.index !== TAB_NAME && (isNameRole(column.role) || column.content === 'names'),
  );

/** Columns that hold what could be scores, under headings that we do not know. */
const unknownScores = (columns: readonly Column[]): Column[] =>
  suggesting(columns, undefined).filter(
    ({ content, index }) => content === 'scores' && index !== TAB_NAME,
  );

/** Whether `total` is the sum of `parts` in most rows, since a few may sum up the others or hold a slip. */
function addsUp(parts: readonly Column[], total: Column, rows: readonly Row[]): boolean {
  const totalled = rows.slice(0, SAMPLE_ROWS).filter((row) => wholeNumber(cellOf(row, total)));
  const sumOf = (row: Row): number =>
    parts.reduce((sum, part) => sum + (wholeNumber(cellOf(row, part)) ?? 0), 0);
  const matching = totalled.filter((row) => sumOf(row) === wholeNumber(cellOf(row, total)));
  return 2 * matching.length > totalled.length;
}

/** Headings that are plain numbers stand over games as well as over frames. */
function countedGames(columns: readonly Column[], rows: readonly Row[]): Column[] {
  const counted = suggesting(columns, 'frame').filter(({ meaning }) => /^\d+$/.test(meaning.key));
  const filled = counted.filter(({ content }) => content !== 'empty');
  if (
    filled.length === 0 ||
    !filled.every(({ content }) => content === 'scores' || content === 'sheets')
  )
    return [];
  if (
    counted.length < FRAMES ||
    suggesting(columns, 'total').some((total) => addsUp(counted, total, rows))
  )
    return counted;
  // A frame of two balls is below 100, and a row of running scores never falls.
  const falls = (row: Row): boolean => {
    const pins = counted
      .slice(0, FRAMES - 1)
      .flatMap((column) => wholeNumber(cellOf(row, column)) ?? []);
    return pins.some((count, at) => count >= 100 && count > (pins[at + 1] ?? count));
  };
  return rows.slice(0, SAMPLE_ROWS).some(falls) ? counted : [];
}

/** Finds the games of a series whose headings are mistyped, by their numbers and by its sum. */
function guessStrayGames(columns: readonly Column[], rows: readonly Row[]): ScoreGuess {
  const games = withRole(columns, 'game');
  const unknown = unknownScores(columns).slice(0, MOST_RIVALS);
  const taken = games.map(({ meaning }) => meaning.numbers.at(-1));
  const numbered = unknown.filter(({ heading }) => {
    const number = wordsOf(heading.slice(0, LIMITS.nameLength)).map(Number).find(Boolean);
    return (
      number !== undefined && number <= games.length + unknown.length && !taken.includes(number)
    );
  });
  const sums = columns
    .filter(({ meaning }) => meaning.suggests === 'total' || SERIES_SUM.includes(meaning.key))
    .slice(0, MOST_RIVALS);
  const sumWith = (strays: readonly Column[]): Column | undefined =>
    sums.find((sum) => addsUp([...games, ...strays], sum, rows));
  if (unknown.length === 0 || sumWith([])) return {};

  const proof = sumWith(numbered);
  if (proof) {
    giveRole(numbered, 'game');
    const strays = listed(numbered.map(({ label }) => quoted(label)));
    return { note: `There are games under ${strays} too, as ${quoted(proof.label)} shows.` };
  }
  // Without a number, a column that is part of the sum may as well be a handicap.
  const likely = sumWith(unknown) ? unknown : numbered;
  return likely.length > 0 ? { doubt: moreGamesDoubt(likely) } : {};
}

/** Finds columns such as Game 1, Game 2 and Game 3, or one that holds all three. */
function guessSeries(columns: readonly Column[], rows: readonly Row[]): ScoreGuess | undefined {
  const headed = suggesting(columns, 'game').filter(
    ({ group, content }) => !mentionsHandicap(group) && content !== 'dates',
  );
  const scratch = headed.filter(({ meaning }) => meaning.key.includes('scr'));
  const games = scratch.length > 0 ? scratch : headed;
  giveRole(games, 'game');
  if (withRole(columns, 'game').length === 0) {
    const packed = columns.find(
      (column) =>
        isFree(column) && column.content === 'series' && SEVERAL_GAMES.includes(column.meaning.key),
    );
    giveRole([packed], 'game');
    return packed && {};
  }

  const seen = new Set<string>();
  const again = games.filter(
    ({ group, meaning }) => seen.size === seen.add(`${group} ${meaning.key}`).size,
  );
  if (again.length === 0) return guessStrayGames(columns, rows);
  return {
    doubt: repeatedGamesDoubt(
      games.filter((column) => !again.includes(column)),
      again,
    ),
  };
}

/** Headings such as Game and Score stand above sheets as often as above numbers, so the cells decide. */
function guessSheet(columns: readonly Column[]): Column | undefined {
  const headed = suggesting(columns, 'sheet');
  const others = [
    ...suggesting(columns, 'number'),
    ...suggesting(columns, 'total'),
    ...columns.filter(isFree),
  ];
  const ofSheets = [...headed, ...others].find(({ content }) => content === 'sheets');
  if (ofSheets) return ofSheets;
  const isCount = ({ meaning, content }: Column): boolean =>
    LOOSE_SHEET.includes(meaning.key) && ['counts', 'scores', 'figures'].includes(content);
  // Short or broken sheets show nothing, so they are left to their heading.
  return headed.find((column) => !isCount(column));
}

/** Of several columns that claim to be the score, those that still do once sums and copies are taken out. */
function rivalTotals(
  totals: readonly Column[],
  columns: readonly Column[],
  rows: readonly Row[],
): Column[] {
  const [surest] = totals;
  if (!surest || SCRATCH.includes(surest.meaning.key)) return totals.slice(0, 1);
  const plausible = totals.filter(({ content }) => content === 'scores').slice(0, MOST_RIVALS);
  const [best] = plausible;
  if (!best) return [surest];

  const handicap = suggesting(columns, 'handicap')[0];
  const scratch =
    handicap &&
    plausible.find((part) =>
      plausible.some((total) => total !== part && addsUp([part, handicap], total, rows)),
    );
  if (scratch) return [scratch];
  const differs = (other: Column): boolean =>
    rows.some(
      (row) =>
        cellOf(row, other) &&
        cellOf(row, best) &&
        wholeNumber(cellOf(row, other)) !== wholeNumber(cellOf(row, best)),
    );
  return [best, ...plausible.slice(1).filter(differs)];
}

/** Why a column that is headed as the score may still not be one game's, if anything says so. */
function doubtAbout(
  total: Column,
  columns: readonly Column[],
  rows: readonly Row[],
): Doubt | undefined {
  const { key } = total.meaning;
  const extent = suggesting(columns, 'extent').find((column) =>
    rows.some((row) => (wholeNumber(cellOf(row, column)) ?? 1) > 1),
  );
  if (extent && !extent.meaning.key.startsWith('frames')) {
    return unsureScoreDoubt(
      total,
      `By ${quoted(extent.label)}, a row may hold several games, or a part of one.`,
      true,
    );
  }
  if (total.content === 'counts' && POINTS.includes(key)) {
    return unsureScoreDoubt(total, 'These numbers are too low for games.', true);
  }
  const handicap = suggesting(columns, 'handicap').find(({ content }) => content !== 'empty');
  const isSum = TOTAL.includes(key) || POINTS.includes(key);
  const alone =
    suggesting(columns, 'total').length === 0 && suggesting(columns, 'with-handicap').length === 0;
  return handicap && isSum && alone ? handicapDoubt(total, handicap) : undefined;
}

function guessTotal(columns: readonly Column[], rows: readonly Row[]): ScoreGuess | undefined {
  const rivals = rivalTotals(suggesting(columns, 'total'), columns, rows);
  const [total] = rivals;
  if (!total) return undefined;

  const unknown = unknownScores(columns);
  if (unknown.length > 1 && addsUp(unknown, total, rows)) {
    return guessBowlersColumns(columns) ?? { doubt: sumDoubt(unknown, total) };
  }
  const [handicap] = suggesting(columns, 'handicap');
  const scratch =
    handicap && unknown.slice(0, FRAMES).find((column) => addsUp([column, handicap], total, rows));
  giveRole([scratch ?? total], 'total');
  if (scratch) return {};
  return { doubt: rivals.length > 1 ? scoreDoubt(rivals, true) : doubtAbout(total, columns, rows) };
}

/** Whether a column says which day or which game each row is. */
function tellsRowsApart({ index, heading, meaning, content }: Column): boolean {
  if (index === TAB_NAME) return false;
  if (content === 'rounds' || (content === 'dates' && !heading)) return true;
  return ['date', 'number', 'round'].includes(meaning.suggests ?? '');
}

/** Finds a column for each bowler, as in `Date, Game, Ida, Noe`. */
function guessBowlersColumns(columns: readonly Column[]): ScoreGuess | undefined {
  const bowlers = suggesting(columns, undefined).filter(
    ({ content, heading }) => heading && ['scores', 'sheets', 'empty'].includes(content),
  );
  const countsRows = columns.some(tellsRowsApart);
  const filled = bowlers.filter(({ content }) => content !== 'empty');
  const allWords = filled.every(({ heading }) => !/^\d|\d$/.test(heading));
  if (
    filled.length < 2 ||
    !countsRows ||
    !allWords ||
    hasNames(columns.filter(({ meaning }) => meaning.suggests !== 'unused'))
  )
    return undefined;
  if (suggesting(columns, 'extent').length > 0) return undefined;
  // A bowler whose few games are all very low is a bowler too.
  giveRole(bowlers, 'player-game');
  return {};
}

/** With no heading to go by, offers the columns that hold what could be scores. */
function guessByCells(columns: readonly Column[]): ScoreGuess {
  const game = suggesting(columns, 'number').find(({ content }) =>
    ['scores', 'series', 'other'].includes(content),
  );
  const unknown = unknownScores(columns);
  if (game && unknown.length === 0) {
    giveRole([game], game.content === 'scores' ? 'total' : 'sheet');
    return {};
  }
  const loose = [...suggesting(columns, 'sheet'), ...suggesting(columns, 'with-handicap')];
  const candidates = [...unknown, ...loose.filter(({ content }) => content === 'scores')].sort(
    (a, b) => a.index - b.index,
  );
  const [only, second] = candidates;
  if (!only) return { byCellsAlone: true };
  if (second) return { byCellsAlone: true, doubt: scoreDoubt(candidates, hasNames(columns)) };
  giveRole([only], 'total');
  return {
    byCellsAlone: true,
    doubt: unsureScoreDoubt(only, 'No heading says where the scores are.', hasNames(columns)),
  };
}

/** The total that stands beside a whole game is only compared with ours, so a wrong guess stores nothing. */
function guessRecordedTotal(columns: readonly Column[], rows: readonly Row[]): void {
  if (withRole(columns, 'total').length > 0) return;
  giveRole(rivalTotals(suggesting(columns, 'total'), columns, rows).slice(0, 1), 'total');
}

/** Finds where a block's games are, from the surest sign to the least. */
export function guessScores(columns: readonly Column[], rows: readonly Row[]): ScoreGuess {
  // To call several columns the total is to say that each is a game.
  if (withRole(columns, 'total').length > 1) giveRole(withRole(columns, 'total'), 'game');
  const claimed = columns.filter(({ role }) => isScoreRole(role)).map(({ role }) => role);
  if (claimed.includes('player-game')) return {};
  if (claimed.includes('sheet')) {
    guessRecordedTotal(columns, rows);
    return {};
  }

  if (claimed.length === 0) giveRole(countedGames(columns, rows), 'game');
  const spread = withRole(columns, 'game').length > 0 ? undefined : findSpread(columns);
  const series = spread || claimed.includes('total') ? undefined : guessSeries(columns, rows);
  if (series) return series;
  const bowlers =
    spread || claimed.length > 0 || suggesting(columns, 'total').length > 0
      ? undefined
      : guessBowlersColumns(columns);
  if (bowlers) return bowlers;

  const sheet = guessSheet(columns);
  giveRole([sheet], 'sheet');
  if (spread || sheet) guessRecordedTotal(columns, rows);
  if (spread || sheet || claimed.length > 0) return { spread };
  return guessTotal(columns, rows) ?? guessByCells(columns);
}

import { FRAMES, LIMITS } from '@parlor/core/internal';
import type { Row } from '../../grid/grid.ts';
import { isDigits, listed, quoted, wordsOf } from '../../reading/words.ts';
import { wholeNumber } from '../cell.ts';
import { moreGamesDoubt, repeatedGamesDoubt } from '../doubts.ts';
import {
  type Column,
  type Content,
  cellOf,
  giveRole,
  isFree,
  suggesting,
  TAB_NAME,
  withRole,
} from './columns.ts';
import {
  addsUp,
  hasNames,
  MOST_RIVALS,
  SAMPLE_ROWS,
  type ScoreGuess,
  unknownScores,
} from './evidence.ts';
import { mentionsHandicap, SERIES_SUM, SEVERAL_GAMES } from './headings.ts';

// Rows that hold several games: one bowler's series, or a game for each bowler.

/** As in `Lane 3` or `2nd`, which is no name. */
const NUMBERED = /^\d|\d$/;
const ROW_COUNTERS = ['date', 'number', 'round'];
/** What a bowler's own column may hold. */
const BOWLERS_CONTENTS: readonly Content[] = ['scores', 'sheets', 'empty'];

/** Headings that are plain numbers stand over games as well as over frames. */
export function countedGames(columns: readonly Column[], rows: readonly Row[]): Column[] {
  const counted = suggesting(columns, 'frame').filter(({ meaning }) => isDigits(meaning.key));
  const filled = counted.filter(({ content }) => content !== 'empty');
  const allGames = filled.every(({ content }) => content === 'scores' || content === 'sheets');
  if (filled.length === 0 || !allGames) return [];
  if (counted.length < FRAMES) return counted;
  if (suggesting(columns, 'total').some((total) => addsUp(counted, total, rows))) return counted;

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
export function guessSeries(
  columns: readonly Column[],
  rows: readonly Row[],
): ScoreGuess | undefined {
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
  const first: Column[] = [];
  const again: Column[] = [];
  for (const column of games) {
    const heading = `${column.group} ${column.meaning.key}`;
    if (seen.has(heading)) again.push(column);
    else first.push(column);
    seen.add(heading);
  }
  if (again.length > 0) return { doubt: repeatedGamesDoubt(first, again) };
  return guessStrayGames(columns, rows);
}

/** Whether a column says which day or which game each row is. */
function tellsRowsApart({ index, heading, meaning, content }: Column): boolean {
  if (index === TAB_NAME) return false;
  if (content === 'rounds' || (content === 'dates' && !heading)) return true;
  return ROW_COUNTERS.includes(meaning.suggests ?? '');
}

/** Finds a column for each bowler, as in `Date, Game, Ida, Noe`. */
export function guessBowlersColumns(columns: readonly Column[]): ScoreGuess | undefined {
  const bowlers = suggesting(columns, undefined).filter(
    ({ content, heading }) => heading && BOWLERS_CONTENTS.includes(content),
  );
  const filled = bowlers.filter(({ content }) => content !== 'empty');
  if (filled.length < 2) return undefined;
  if (filled.some(({ heading }) => NUMBERED.test(heading))) return undefined;
  if (!columns.some(tellsRowsApart)) return undefined;
  if (hasNames(columns.filter(({ meaning }) => meaning.suggests !== 'unused'))) return undefined;
  if (suggesting(columns, 'extent').length > 0) return undefined;
  // A bowler whose few games are all very low is a bowler too.
  giveRole(bowlers, 'player-game');
  return {};
}

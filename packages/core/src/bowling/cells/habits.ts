import { FRAMES } from '../frame.ts';
import { isStrikeMark } from './boxes.ts';

/** What a frame's cell may mean by `10`. */
export const TEN_MEANINGS = ['strike', 'one-and-miss'] as const;
export type TenMeaning = (typeof TEN_MEANINGS)[number];

/**
 * Which ball missed in a frame's cell that holds `-9`. A spreadsheet may have made that number out
 * of `9-`.
 */
export const MISS_ORDERS = ['first', 'second'] as const;
export type MissOrder = (typeof MISS_ORDERS)[number];

/** How a table writes its frames. One game often cannot tell, but the whole table can. */
export interface FrameHabits {
  /** Whether `/` parts a frame's balls, as in `7 / 3`, and so marks no spare. */
  readonly slashesPartBalls: boolean;
  /**
   * What `10` means in a game that does not show it. Missing if the table does not show it either.
   */
  readonly ten: TenMeaning | undefined;
  /**
   * `probably-first` is read as written, with a notice. Missing where the table does not show it.
   */
  readonly miss: MissOrder | 'probably-first' | undefined;
}

/**
 * Two counts with a slash between them, as in `7 / 3`. Before the tenth frame, no spare is followed
 * by a ball.
 */
const SLASHED = /^(?:10|[\d-])\s*\/\s*(?:10|[\d-])$/;
/** Two counts set apart, as in `7 3` or `7-2`. */
const APART = /^\d+[\s,;|/-]+\d/;
/** As in `-9`. */
export const MISS_FIRST = /^-[1-9]$/;
/** As in `9-` or `90`. */
const MISS_SECOND = /^(?:[1-9]-|[2-9]0)$/;
const DASH_FOR_A_MISS = /^(?:[\d-]-|-[\d/])$/;
/** A 1 and a miss is so rare that a game with this many is one of strikes. */
const TOO_MANY_ONES = 3;

const earlyFrames = (games: readonly (readonly string[])[]): string[] =>
  games.flatMap((cells) => cells.slice(0, FRAMES - 1));

/** What some games show that their writer means by `10`, if they show it. */
export function tenMeaningIn(games: readonly (readonly string[])[]): TenMeaning | undefined {
  const early = earlyFrames(games);
  // One who sets balls apart, or writes a dash for a miss, would not write a 1 and a miss as 10.
  const writesOtherwise = early.some((cell) => APART.test(cell) || DASH_FOR_A_MISS.test(cell));
  if (early.some(isStrikeMark)) return writesOtherwise ? undefined : 'one-and-miss';
  if (writesOtherwise) return 'strike';
  const manyTens = games.some(
    (cells) => cells.filter((cell) => cell === '10').length >= TOO_MANY_ONES,
  );
  return manyTens ? 'strike' : undefined;
}

function missOrder(
  cells: readonly string[],
  storedAsNumbers: boolean | undefined,
): FrameHabits['miss'] {
  // A miss on the second ball is by far the commoner, so a table that has none has probably had
  // them rewritten.
  if (storedAsNumbers === false || cells.some((cell) => MISS_SECOND.test(cell))) return 'first';
  if (storedAsNumbers) return undefined;
  return cells.filter((cell) => MISS_FIRST.test(cell)).length > 1 ? undefined : 'probably-first';
}

/**
 * The habits of a table, from each game's cells. `storedAsNumbers` says whether a spreadsheet keeps
 * its `-9` as a number, which only a workbook can tell.
 */
export function frameHabits(
  games: readonly (readonly string[])[],
  storedAsNumbers?: boolean,
): FrameHabits {
  return {
    slashesPartBalls: earlyFrames(games).some((cell) => SLASHED.test(cell)),
    ten: tenMeaningIn(games),
    miss: missOrder(games.flat(), storedAsNumbers),
  };
}

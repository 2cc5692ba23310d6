import type { BowlingRules, DateOrder } from '@parlor/core/internal';
import type { Place } from '../reading/reading.ts';
import type { Score } from './score.ts';

export interface GamePlace extends Place {
  /** Its turn among the values of a JSON or YAML file, where one line can hold them all. */
  readonly item?: number;
}

/** A game as the file words it. */
export interface FoundGame {
  readonly place: GamePlace;
  readonly score: (rules: BowlingRules) => Score;
  readonly player?: string | undefined;
  /** Whether it comes from a league's export, whose names are to be kept as they are. */
  readonly isExported?: boolean;
  readonly exportId?: string | undefined;
  readonly date?: string | undefined;
  readonly number?: string | undefined;
  readonly rules?: string | undefined;
  /** The total that is recorded beside the game. */
  readonly total?: string | undefined;
  /** The order of day and month that was answered for its table before. */
  readonly dateOrder?: DateOrder | undefined;
}

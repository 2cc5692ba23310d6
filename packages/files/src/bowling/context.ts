import type { BowlingRules } from '@parlor/core/internal';
import type { Budget } from '../grid/budget.ts';
import type { Claims } from '../reading/claims.ts';
import type { ReadingLog } from '../reading/log.ts';
import type { Answers } from '../reading/reading.ts';
import type { FoundGame } from './found-game.ts';
import type { Role } from './roles.ts';
import { badGame } from './score.ts';

/** What the parts of one file's reading share. */
export interface Context {
  /** For games that do not name their own. */
  readonly rules: BowlingRules;
  readonly answers: Answers;
  readonly claims: Claims<Role>;
  readonly budget: Budget;
  readonly log: ReadingLog;
  /**
   * The games found so far. They are scored last, so that too many are refused before that work.
   */
  readonly found: FoundGame[];
}

export function addGame({ budget, found }: Context, foundGame: FoundGame): void {
  budget.charge('games');
  found.push(foundGame);
}

/** Adds a line that should have held a game, as one that is bad. */
export function addNoGame(context: Context, about: Omit<FoundGame, 'score'>): void {
  addGame(context, {
    ...about,
    score: () => badGame('There is no game here. Give its sheet or its total.'),
  });
}

import type { Dollars, Payment } from './money/money.ts';
import type { Result } from './result.ts';
import type { RoomSettings } from './room/settings.ts';

export const GAME_KINDS = ['casino', 'yahtzee', 'trivia'] as const;
export type GameKind = (typeof GAME_KINDS)[number];

export const STATUSES = ['waiting', 'open', 'over'] as const;
export type Status = (typeof STATUSES)[number];

/** What each player has cast since the game's state last changed. */
export type Ballots = Readonly<Record<string, string>>;

/** What a move may know of the world. A player is named by their wallet's id, never by an outside one. */
export interface Context {
  readonly player: string;
  readonly balance: Dollars;
  /** Milliseconds since 1970. */
  readonly now: number;
  readonly settings: RoomSettings;
  readonly ballots: Ballots;
}

/** How a finished game went for one player, for the leaderboard. */
export interface Outcome {
  readonly player: string;
  readonly score: number;
  readonly won: boolean;
}

export interface Viewer {
  readonly player: string;
  readonly ballots: Ballots;
  /** States hold no names, so that a player can be erased without touching them. */
  nameOf(player: string): string;
}

/** A game's next state, and the money that reaching it moves, in order. */
export interface Step<State> {
  readonly state: State;
  /**
   * For a move that many make at once. The state must be unchanged: this is kept beside it, under the player, so
   * that such moves do not race each other. The next ordinary move sees all ballots, and uses them up.
   */
  readonly ballot?: string;
  readonly payments?: readonly Payment[];
  readonly outcomes?: readonly Outcome[];
}

/** The shape that every game has. States are plain JSON, and no function here changes one. */
export interface Game<State, Options, Move, View> {
  readonly kind: GameKind;
  /** Stored beside each state. Raise it when the state's shape changes, and keep reading the older ones. */
  readonly format: number;
  /** Whether a player must finish one game of this kind before starting another. */
  readonly oneAtATime: boolean;
  start(options: Options, context: Context): Result<Step<State>>;
  apply(state: State, move: Move, context: Context): Result<Step<State>>;
  /** Ends a game that nobody has come back to. The context is its first player's. */
  abandon(state: State, context: Context): Step<State>;
  /** For a game that pays: the same game, ended with nothing paid, as a new season leaves it. */
  voided?(state: State): State;
  status(state: State): Status;
  /** Those whom a view may name. */
  players(state: State): string[];
  /** What the viewer may see: no secret, and nothing that is still to come. */
  view(state: State, viewer: Viewer): Result<View>;
}

/** What a game's leaderboard ranks by: the sum of a player's scores, or the best of them. */
export const RANKED_BY: Readonly<Record<GameKind, 'sum' | 'best'>> = {
  casino: 'sum',
  yahtzee: 'best',
  trivia: 'sum',
};

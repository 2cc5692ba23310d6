import type { Card } from '@parlor/core/internal';

interface Place {
  /** From 1, as an editor or a spreadsheet counts. */
  readonly line: number;
  readonly player?: string;
}

export interface ScoredLine extends Place {
  readonly total: number;
  readonly complete: boolean;
  /** Missing where the file gives a game's total alone. */
  readonly card?: Card;
  /** As YYYY-MM-DD. */
  readonly date?: string;
  /** Why the line's date could not be read. The game is scored all the same, but a league will not save it. */
  readonly dateError?: string;
  /** Which game of the day it was. */
  readonly number?: number;
  /** The total that the file gives, where it differs from ours. */
  readonly recorded?: number;
}

export interface BadLine extends Place {
  readonly error: {
    readonly code: string;
    readonly detail: string;
    readonly position?: number;
    readonly frame?: number;
  };
}

export type GameLine = ScoredLine | BadLine;

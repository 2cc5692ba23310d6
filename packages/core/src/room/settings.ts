import type { TieRule } from '../casino/tie.ts';
import type { Dollars } from '../money/money.ts';

/** Whether 3/2/2026 is in February or in March. */
export const DATE_ORDERS = ['day-first', 'month-first'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

export interface RoomSettings {
  readonly tie: TieRule;
  readonly openingBalance: Dollars;
  readonly daily: Dollars;
  /** Null for no limit but the wallet. */
  readonly maxBet: Dollars | null;
  /** Whether games of each kind can be started. */
  readonly casino: boolean;
  readonly yahtzee: boolean;
  readonly trivia: boolean;
  readonly give: boolean;
  /** Whether a game with one player is shown to that player alone. */
  readonly privateSolo: boolean;
  /** The show's prize for 0 to 5 right answers. */
  readonly ladder: readonly Dollars[];
  /** How many shows a day pay each player. */
  readonly paidShows: number;
  readonly handicapBasis: number;
  readonly handicapPercent: number;
  /** Whether games that bowlers saved themselves count in the standings. */
  readonly selfSavedCount: boolean;
  /** Dates the games that bowlers save, so that an evening's series is not split at midnight UTC. */
  readonly timeZone: string;
  /** For a file whose own dates do not show it. Null to ask. */
  readonly dateOrder: DateOrder | null;
}

export const DEFAULT_SETTINGS: RoomSettings = {
  tie: { pays: 'fixed', amount: 1_000_000 },
  openingBalance: 500,
  daily: 500,
  maxBet: null,
  casino: true,
  yahtzee: true,
  trivia: true,
  give: true,
  privateSolo: false,
  ladder: [0, 0, 1000, 1000, 3000, 10_000],
  paidShows: 5,
  handicapBasis: 220,
  handicapPercent: 90,
  selfSavedCount: true,
  timeZone: 'UTC',
  dateOrder: null,
};

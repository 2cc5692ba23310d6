import type { TieRule } from '../casino/tie.ts';
import type { Dollars } from '../money/money.ts';

export interface RoomSettings {
  readonly tie: TieRule;
  readonly openingBalance: Dollars;
  readonly daily: Dollars;
}

export const DEFAULT_SETTINGS: RoomSettings = {
  tie: { pays: 'fixed', amount: 1_000_000 },
  openingBalance: 500,
  daily: 500,
};

import type { PlayerContext } from '../game.ts';
import { type Result, refuse } from '../result.ts';
import { readAmount } from './amount.ts';
import { afford, type Dollars, formatDollars } from './money.ts';

/** The most that a player can stake on one game. */
export function largestBet({
  balance,
  settings,
}: Pick<PlayerContext, 'balance' | 'settings'>): Dollars {
  return Math.min(balance, settings.maxBet ?? balance);
}

/** A bet as the player typed it, if their wallet holds it and the room allows it. */
export function readStake(
  typed: number | string,
  { balance, settings }: PlayerContext,
): Result<Dollars> {
  const amount = readAmount(typed, balance);
  if (!amount.ok) return amount;
  const held = afford(amount.value, balance);
  if (!held.ok) return held;
  if (settings.maxBet !== null && held.value > settings.maxBet) {
    return refuse('over-max-bet', `The largest bet here is ${formatDollars(settings.maxBet)}.`);
  }
  return held;
}

import type { Context, Step } from '../game.ts';
import { dayOf } from '../money/daily.ts';
import { capped, type Dollars } from '../money/money.ts';
import { QUESTIONS, rightCountOf, type Show } from './show.ts';

/** How many shows have paid a player on one UTC day. */
export interface PaidShows {
  readonly day: number;
  readonly count: number;
}

/** The tally with one more show in it, or undefined if the day's paying shows are used up. */
export function withPaidShow(
  tally: PaidShows | null,
  { now, settings }: Context,
): PaidShows | undefined {
  const count = tally?.day === dayOf(now) ? tally.count : 0;
  return count < settings.paidShows ? { day: dayOf(now), count: count + 1 } : undefined;
}

/** What a finished show gives the acting player. */
export function award(
  show: Show,
  pays: boolean,
  { player, balance }: Context,
): Omit<Step<Show>, 'state'> & { prize: Dollars } {
  const right = rightCountOf(show, player);
  const prize = pays ? capped(show.ladder[right] ?? 0, balance) : 0;
  return {
    prize,
    payments: prize > 0 ? [{ amount: prize, reason: 'trivia-prize' }] : [],
    outcomes: [{ player, score: right, won: right === QUESTIONS }],
  };
}

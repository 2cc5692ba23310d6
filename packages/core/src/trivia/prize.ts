import type { Context, Step } from '../game.ts';
import { dayOf } from '../money/daily.ts';
import type { Dollars } from '../money/money.ts';
import { QUESTIONS, rightCountOf, type Show } from './show.ts';
import type { PaidShows, Trivia } from './types.ts';

function paidToday(tally: PaidShows | undefined, now: number): number {
  return tally?.day === dayOf(now) ? tally.count : 0;
}

/** How many more shows will pay the player before midnight UTC. */
export function paidShowsLeft(tally: PaidShows | undefined, perDay: number, now: number): number {
  return Math.max(0, perDay - paidToday(tally, now));
}

/**
 * The player's tally with one more show in it, or undefined if the day's paying shows are used up.
 */
export function withPaidShow({ tally, now, settings }: Context<Trivia>): PaidShows | undefined {
  const count = paidToday(tally, now);
  return count < settings.paidShows ? { day: dayOf(now), count: count + 1 } : undefined;
}

/** What a player's right answers are worth, if the show pays them. */
export function prizeFor(show: Show, player: string): Dollars {
  const prize = show.ladder[rightCountOf(show, player)];
  if (prize === undefined) throw new RangeError('The ladder is shorter than the show.');
  return prize;
}

/** Pays each of a finished show's players their prize, and puts them on the leaderboard. */
export function award(
  show: Show,
  prizes: ReadonlyMap<string, Dollars>,
): Pick<Step<Trivia>, 'payments' | 'outcomes'> {
  const paid = [...prizes].filter(([, amount]) => amount > 0);
  return {
    payments: paid.map(([player, amount]) => ({ player, amount, reason: 'trivia-prize' })),
    outcomes: [...prizes.keys()].map((player) => {
      const right = rightCountOf(show, player);
      return { player, score: right, won: right === QUESTIONS };
    }),
  };
}

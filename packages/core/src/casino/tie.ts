import { FACES } from '../fair/dice.ts';
import type { Dollars } from '../money/money.ts';

export type TieRule =
  | { readonly pays: 'fixed'; readonly amount: Dollars }
  | { readonly pays: 'push' }
  | { readonly pays: 'multiple'; readonly times: number }
  | { readonly pays: 'house' };

/** What a tie gains the player, on top of getting the stake back. */
export function tiePrize(tie: TieRule, bet: Dollars): Dollars {
  switch (tie.pays) {
    case 'fixed':
      return tie.amount;
    case 'push':
      return 0;
    case 'multiple':
      return bet * tie.times;
    case 'house':
      return -bet;
  }
}

/**
 * What the player gains on average, as a share of the bet. Wins and losses cancel, and one round in
 * six is a tie.
 */
export function playerEdge(tie: TieRule, bet: Dollars): number {
  return tiePrize(tie, bet) / bet / FACES;
}

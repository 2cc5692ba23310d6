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

import type { PlayerContext } from '../game.ts';
import { ok, type Result, refuse } from '../result.ts';
import { readAmount } from './amount.ts';
import { afford, capped, type Dollars, formatDollars, type Payment } from './money.ts';

function fits(amount: Dollars, balance: Dollars): Result<Dollars> {
  return capped(amount, balance) === amount
    ? ok(amount)
    : refuse('wallet-full', 'That wallet cannot hold so much.');
}

/** How much a gift is, if it can be given whole. */
export function gift(
  typed: number | string,
  { balance, settings }: PlayerContext,
  theirs: Dollars,
): Result<Dollars> {
  if (!settings.give) return refuse('switched-off', 'Giving money is switched off here.');
  const amount = readAmount(typed, balance);
  if (!amount.ok) return amount;
  const held = afford(amount.value, balance);
  if (!held.ok) return held;
  return fits(held.value, theirs);
}

/** A manager's change to a wallet. Shares such as `half` are of that wallet. */
export function adjustment(
  reason: 'grant' | 'take',
  typed: number | string,
  balance: Dollars,
  note: string,
): Result<Payment> {
  const amount = readAmount(typed, balance);
  if (!amount.ok) return amount;
  if (reason === 'grant') {
    const fitting = fits(amount.value, balance);
    return fitting.ok ? ok({ amount: fitting.value, reason, note }) : fitting;
  }
  if (amount.value > balance) {
    return refuse('not-enough-money', `That wallet holds only ${formatDollars(balance)}.`);
  }
  return ok({ amount: -amount.value, reason, note });
}

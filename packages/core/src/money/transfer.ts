import type { Context } from '../game.ts';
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
  { balance, settings }: Context,
  theirs: Dollars,
): Result<Dollars> {
  if (!settings.give) return refuse('switched-off', 'Giving money is switched off here.');
  const amount = readAmount(typed, balance);
  const held = amount.ok ? afford(amount.value, balance) : amount;
  return held.ok ? fits(held.value, theirs) : held;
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
  if (reason === 'take' && amount.value > balance)
    return refuse('not-enough-money', `That wallet holds only ${formatDollars(balance)}.`);
  const allowed = reason === 'grant' ? fits(amount.value, balance) : ok(-amount.value);
  return allowed.ok ? ok({ amount: allowed.value, reason, note }) : allowed;
}

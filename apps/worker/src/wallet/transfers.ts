import { adjustment, gift } from '@parlor/core/internal';
import { selectWallet } from '../books/account.ts';
import { transact } from '../books/transact.ts';
import type { Call } from '../http/env.ts';
import { allowed, Problem } from '../http/problem.ts';
import { viewWallet } from './wallet.ts';

interface Transfer {
  readonly to: string;
  readonly toName?: string | undefined;
  readonly amount: number | string;
}

export function give(c: Call, { to, toName, amount: typed }: Transfer) {
  const { room, player } = c.var.caller;
  if (to === player) throw new Problem('bad-input', 'You cannot give money to yourself.');
  return transact(c, {
    read: (db) => [selectWallet(db, { room, player: to })],
    decide(draft, [[stored]]) {
      const receiver = draft.accountOf(
        { room, player: to, name: stored?.name ?? toName },
        stored,
        true,
      );
      const amount = allowed(gift(typed, draft.context, receiver.wallet.balance));
      draft.account.pay({ amount: -amount, reason: 'gift-sent' }, { other: receiver.wallet.id });
      receiver.pay({ amount, reason: 'gift-received' }, { other: draft.wallet.id });
      return { ...viewWallet(draft), amount };
    },
  });
}

/** A manager's grant or take. The ledger keeps the reason, and the manager's wallet as its other side. */
export function adjust(
  c: Call,
  kind: 'grant' | 'take',
  { to, toName, amount }: Transfer,
  note: string,
) {
  const { room } = c.var.caller;
  return transact(c, {
    read: (db) => [selectWallet(db, { room, player: to })],
    decide(draft, [[stored]]) {
      const account = draft.accountOf(
        { room, player: to, name: stored?.name ?? toName },
        stored,
        false,
      );
      const payment = allowed(adjustment(kind, amount, account.wallet.balance, note));
      account.pay(payment, { other: draft.wallet.id });
      return { amount: payment.amount, balance: account.wallet.balance };
    },
  });
}

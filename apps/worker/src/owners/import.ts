import {
  type Imported,
  importedIn,
  judgeImport,
  ok,
  type Result,
  refuse,
  shownName,
} from '@parlor/core/internal';
import { type Answers, type BalanceLine, type Reading, readBalances } from '@parlor/files';
import { and, eq, inArray } from 'drizzle-orm';
import { clubOfRoom } from '../clubs/membership.ts';
import { listOf } from '../db/reads.ts';
import { type Action, type Actor, isGuest } from '../engine/engine.ts';
import { PlayerState } from '../engine/player-state.ts';
import { valueOrThrow } from '../engine/problem.ts';
import { transact } from '../engine/transact.ts';
import type { Transaction } from '../engine/transaction.ts';
import type { Account } from '../wallet/account.ts';
import { writeManyAccounts } from '../wallet/many-accounts.ts';
import { erasedId, isErased } from '../wallet/owner.ts';
import { type Wallet, wallets } from '../wallet/tables.ts';
import { logManagerAction } from './log.ts';

export const IMPORTED = new PlayerState<Imported>('imported');

const SAMPLE_ROWS = 5;

interface SentBalances {
  readonly bytes: Uint8Array;
  readonly answers: Answers;
  /** Whether only to say what would be added. */
  readonly preview: boolean;
}

interface Payee extends BalanceLine {
  readonly owner: Actor;
}

interface Paid {
  readonly payee: Payee;
  readonly account: Account;
}

interface Report {
  players: number;
  total: string;
  newWallets: number;
  repeats: number;
  paidBefore: number;
  sample: { player: string; name: string; amount: number; balance: number }[];
  reading: Reading;
}

/** The account that a row pays into. */
function accountFor(
  tx: Transaction,
  { owner, name }: Payee,
  stored: Wallet | undefined,
): Result<Account> {
  if (owner.player === tx.actor.player) return ok(tx.account);
  const isKnown = stored !== undefined && !isErased(stored);
  const canBeNewcomer = clubOfRoom(owner.room) === undefined && !isGuest(owner);
  if (!isKnown && !canBeNewcomer) return refuse('not-found', 'There is no such player here.');
  return ok(tx.openOther({ ...owner, name }, stored));
}

/** Adds a row's amount to its account. Gives nothing for a row that was imported before. */
function pay(tx: Transaction, payee: Payee, stored: Wallet | undefined): Result<Paid | undefined> {
  const opened = accountFor(tx, payee, stored);
  if (!opened.ok) return opened;
  const account = opened.value;
  const { amount } = payee;
  const earlier = importedIn(tx.season, IMPORTED.of(account.wallet));
  const verdict = judgeImport(amount, account.wallet.balance, earlier);
  if (!verdict.ok) return verdict;
  if (verdict.value === 'repeat') return ok(undefined);

  account.pay({ amount, reason: 'import' }, { other: tx.wallet.id });
  IMPORTED.set(account.wallet, { season: tx.season, amounts: [...earlier, amount] });
  return ok({ payee, account });
}

/** Many full wallets add up to more than a number holds exactly. */
const totalOf = (paid: readonly Paid[]): bigint =>
  paid.reduce((sum, { payee }) => sum + BigInt(payee.amount), 0n);

function writePayments(tx: Transaction, paid: readonly Paid[]): void {
  const others = paid.map(({ account }) => account).filter((account) => account !== tx.account);
  const whose = paid.length === 1 ? '1 wallet' : `${paid.length.toLocaleString('en-US')} wallets`;
  const summary = `Imported $${totalOf(paid).toLocaleString('en-US')} into ${whose}`;
  // No other import, and no new season, may come between the read and this write.
  tx.claimRoom();
  writeManyAccounts(tx, others, IMPORTED);
  logManagerAction(tx, { kind: 'import', summary });
}

function viewPaid({ payee, account }: Paid): Report['sample'][number] {
  const { name, balance } = account.wallet;
  return { player: payee.player, name: shownName(name), amount: payee.amount, balance };
}

function reportOn(tx: Transaction, paid: readonly Paid[]): Omit<Report, 'repeats' | 'reading'> {
  const wasPaidBefore = ({ account }: Paid): boolean =>
    account.stored !== undefined && importedIn(tx.season, IMPORTED.of(account.stored)).length > 0;
  return {
    players: paid.length,
    total: String(totalOf(paid)),
    newWallets: paid.filter(({ account }) => !account.stored).length,
    paidBefore: paid.filter(wasPaidBefore).length,
    sample: paid.slice(0, SAMPLE_ROWS).map(viewPaid),
  };
}

/** Adds each row's amount to its player's wallet, in one read and one write for the whole file. */
export async function importBalances(action: Action, sent: SentBalances): Promise<Report> {
  const { room } = action.actor;
  const { lines, reading } = valueOrThrow(readBalances(sent.bytes, { answers: sent.answers }));
  const payees = lines.map((line) => ({ ...line, owner: { room, player: line.player } }));
  const ids = payees.flatMap(({ owner }) => [owner.player, erasedId(owner)]);
  const isPayee = and(inArray(wallets.player, listOf(ids)), eq(wallets.room, room));
  const { refused, ...done } = await transact(action, {
    // A preview is the same work with its writes dropped.
    readOnly: sent.preview,
    read: (db) => [db.select().from(wallets).where(isPayee)],
    decide(tx, [rows]) {
      const stored = new Map(rows.map((wallet) => [wallet.player, wallet]));
      const paid: Paid[] = [];
      const refused: Reading['leftOut'][number][] = [];
      for (const payee of payees) {
        const wallet = stored.get(payee.player) ?? stored.get(erasedId(payee.owner));
        const result = pay(tx, payee, wallet);
        if (!result.ok) refused.push({ ...payee.place, reason: result.error.detail });
        else if (result.value) paid.push(result.value);
      }
      if (paid.length > 0) writePayments(tx, paid);
      const repeats = payees.length - paid.length - refused.length;
      return { ...reportOn(tx, paid), repeats, refused };
    },
  });
  // The reading can be longer than a receipt may be, so it is made afresh for a repeated request.
  return { ...done, reading: { ...reading, leftOut: [...reading.leftOut, ...refused] } };
}

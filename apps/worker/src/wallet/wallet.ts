import type { z } from '@hono/zod-openapi';
import { claimDaily, commitmentOf, dayOf, LIMITS, nextDailyAt } from '@parlor/core/internal';
import { and, desc, eq, getTableColumns, lt, sql } from 'drizzle-orm';
import { walletIdOf } from '../books/account.ts';
import type { Draft } from '../books/draft.ts';
import { ledger } from '../books/schema.ts';
import { readNothing, transact } from '../books/transact.ts';
import type { Call } from '../http/env.ts';
import { allowed } from '../http/problem.ts';
import { timeOf } from '../http/routes.ts';
import type { EntrySchema, WalletSchema } from './schemas.ts';

type WalletView = z.infer<typeof WalletSchema>;
type Entry = z.infer<typeof EntrySchema>;

export function viewWallet({ wallet, settings, now }: Draft): WalletView {
  const next = nextDailyAt(wallet.dailyOn, now);
  return {
    name: wallet.name ?? 'Player',
    balance: wallet.balance,
    nextCommitment: commitmentOf(wallet.secret),
    nextDailyAt: next === null ? null : timeOf(next),
    daily: settings.daily,
    nextSeed: wallet.nextSeed,
    tie: settings.tie,
    maxBet: settings.maxBet,
    casino: settings.casino,
    privateSolo: settings.privateSolo,
    latest: wallet.latest,
  };
}

/** The first look opens the wallet, since the commitment that it shows must be kept. */
export function showWallet(c: Call): Promise<WalletView> {
  return transact(c, { read: readNothing, decide: viewWallet });
}

export function payDaily(c: Call): Promise<WalletView & { paid: number }> {
  return transact(c, {
    read: readNothing,
    decide(draft) {
      const payment = allowed(claimDaily(draft.wallet.dailyOn, draft.context));
      draft.account.pay(payment);
      draft.wallet.dailyOn = dayOf(draft.now);
      return { ...viewWallet(draft), paid: payment.amount };
    },
  });
}

export async function showLedger(
  c: Call,
  before = Number.MAX_SAFE_INTEGER,
): Promise<{ entries: Entry[]; next: string | null }> {
  const page = await transact(c, {
    read: (db, caller) => [
      db
        .select({
          ...getTableColumns(ledger),
          otherName: sql<string | null>`(SELECT name FROM wallets WHERE id = other)`.as(
            'other_name',
          ),
        })
        .from(ledger)
        .where(and(eq(ledger.wallet, walletIdOf(caller)), lt(ledger.number, before)))
        .orderBy(desc(ledger.number))
        .limit(LIMITS.ledgerPage),
    ],
    // Looking may itself open the wallet, and then the entry for that is still to be read.
    decide: (draft, [rows]) => (draft.changed ? null : rows),
  });
  if (!page) return showLedger(c, before);
  const oldest = page.at(-1)?.number ?? 1;
  return {
    entries: page.map((entry) => viewEntry(entry, entry.otherName)),
    next: oldest > 1 ? String(oldest) : null,
  };
}

export function viewEntry(
  { amount, balance, reason, note, game, at }: typeof ledger.$inferSelect,
  other: string | null = null,
): Entry {
  return { amount, balance, reason, note, game, other, at: timeOf(at) };
}

import { commitmentOf, type Payment } from '@parlor/core/internal';
import { eq, type SQL, sql } from 'drizzle-orm';
import type { SQLiteUpdateSetSource } from 'drizzle-orm/sqlite-core';
import { newId, newSecret } from './crypto.ts';
import { type Database, nextVersion } from './database.ts';
import { ledger, type Wallet, wallets } from './schema.ts';
import type { Write } from './writes.ts';

export interface Owner {
  readonly room: string;
  readonly player: string;
  readonly name?: string | undefined;
}

/** Stands where an erased player's id stood, so that coming back does not open a second wallet. */
export function erasedId({ room, player }: Owner): string {
  return `erased:${commitmentOf(`${room} ${player}`)}`;
}

export function isWalletOf(owner: Owner): SQL {
  return sql`wallets.player IN (${owner.player}, ${erasedId(owner)}) AND wallets.room = ${owner.room}`;
}

/** The wallet's id, for a query that goes out in the same batch as the wallet's own. */
export function walletIdOf(owner: Owner): SQL {
  return sql`(SELECT id FROM wallets WHERE ${isWalletOf(owner)})`;
}

export function selectWallet(db: Database, owner: Owner) {
  return db.select().from(wallets).where(isWalletOf(owner));
}

/** What a ledger entry is about: a game, or the wallet on the other side of a gift. */
export type Cause = Partial<Pick<typeof ledger.$inferInsert, 'game' | 'other'>>;

/** One wallet's part in a batch. This is the only code that moves money. */
export class Account {
  /** As it will be afterwards. */
  readonly wallet: Wallet;
  private readonly db: Database;
  private readonly now: number;
  private readonly stored: Wallet | undefined;
  private readonly payments: (Payment & Cause)[] = [];

  constructor(db: Database, now: number, { room, player, name }: Owner, stored: Wallet | undefined) {
    this.db = db;
    this.now = now;
    this.stored = stored;
    const blank = {
      version: 0,
      season: 0,
      balance: 0,
      entries: 0,
      nextSeed: null,
      dailyOn: null,
      paidShows: null,
      latest: {},
    };
    const known = stored ?? { ...blank, id: newId(), secret: newSecret() };
    this.wallet = { ...known, room, player, name: name ?? stored?.name ?? null };
  }

  /** A wallet opens, or opens afresh, when it is first used in a season. So a new season is one write. */
  open(season: number, openingBalance: number): this {
    const { wallet } = this;
    if (wallet.season === season) return this;
    if (wallet.balance > 0) this.pay({ amount: -wallet.balance, reason: 'season-end' });
    this.pay({ amount: openingBalance, reason: 'opening' });
    wallet.season = season;
    return this;
  }

  get changed(): boolean {
    return this.payments.length > 0 || Object.keys(this.changes()).length > 0;
  }

  pay(payment: Payment, cause: Cause = {}): void {
    this.wallet.balance += payment.amount;
    this.payments.push({ ...payment, ...cause });
  }

  /**
   * The first statement fails the batch if the wallet has changed, or appeared, since it was read. A mere credit
   * only needs it to be the same player's in the same season, so that many can give to one player at once.
   * Each payment has a statement of its own, so that the balance's CHECK sees a stake before its payout.
   */
  statements(creditOnly = false): Write[] {
    const { db, wallet, stored, payments } = this;
    const update = (fields: SQLiteUpdateSetSource<typeof wallets>): Write =>
      db.update(wallets).set(fields).where(eq(wallets.id, wallet.id));
    const [first, ...later] = payments.map(({ amount }) => ({
      balance: sql`${wallets.balance} + ${amount}`,
      entries: sql`${wallets.entries} + 1`,
    }));
    const rest = [...later.map(update), ...(first ? [this.entries()] : [])];
    if (!stored)
      return [
        db.insert(wallets).values({ ...wallet, balance: payments[0]?.amount ?? 0, entries: first ? 1 : 0 }),
        ...rest,
      ];

    const changes = this.changes();
    const version =
      creditOnly && changes.season === undefined && changes.player === undefined
        ? sql`CASE WHEN ${wallets.season} = ${stored.season} THEN ${wallets.version} + 1 END`
        : nextVersion(wallets.version, stored.version);
    return [update({ ...changes, ...first, version }), ...rest];
  }

  /** The ledger's entries, counted back from the wallet's own row, since a credit does not know what that holds. */
  private entries(): Write {
    const { db, wallet, payments, now } = this;
    const less = (column: 'balance' | 'entries', by: number): SQL =>
      sql`(SELECT ${sql.raw(column)} - ${by} FROM wallets WHERE id = ${wallet.id})`;
    const rows = payments.map((payment, at) => {
      const later = payments.slice(at + 1);
      const balance = less(
        'balance',
        later.reduce((sum, { amount }) => sum + amount, 0),
      );
      return { ...payment, wallet: wallet.id, number: less('entries', later.length), balance, at: now };
    });
    return db.insert(ledger).values(rows);
  }

  /** Only what differs is written, since D1 bills for each index that an update touches. */
  private changes(): Partial<Wallet> {
    const before = new Map(Object.entries(this.stored ?? {}));
    return Object.fromEntries(
      Object.entries(this.wallet).filter(([field, value]) => field !== 'balance' && value !== before.get(field)),
    );
  }
}

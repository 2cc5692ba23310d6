import { commitmentOf, type Payment } from '@parlor/core/internal';
import { type Column, getTableColumns, type SQL, sql } from 'drizzle-orm';
import { newId, newSecret } from './crypto.ts';
import type { Database } from './database.ts';
import { type ledger, type Wallet, wallets } from './schema.ts';
import { type Write, written } from './writes.ts';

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

const COLUMNS: [string, Column][] = Object.entries(getTableColumns(wallets));
const PAY = 'balance = balance + ?, entries = entries + 1';

/** One wallet's part in a batch. This is the only code that moves money. */
export class Account {
  /** As it will be afterwards. */
  readonly wallet: Wallet;
  private readonly db: Database;
  private readonly now: number;
  private readonly stored: Wallet | undefined;
  private readonly payments: (Payment & Cause)[] = [];

  constructor(
    db: Database,
    now: number,
    { room, player, name }: Owner,
    stored: Wallet | undefined,
  ) {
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
    return this.payments.length > 0 || this.changes().size > 0;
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
    const [first, ...later] = payments;
    const rest = [
      ...later.map(({ amount }) =>
        written(`UPDATE wallets SET ${PAY} WHERE id = ?`, [amount, wallet.id]),
      ),
      ...(first ? [this.entries()] : []),
    ];
    if (!stored)
      return [
        db
          .insert(wallets)
          .values({ ...wallet, balance: first?.amount ?? 0, entries: first ? 1 : 0 }),
        ...rest,
      ];

    const changes = this.changes();
    const guard =
      creditOnly && !changes.has(wallets.season) && !changes.has(wallets.player)
        ? 'season'
        : 'version';
    const sets = [
      `version = CASE WHEN "wallets"."${guard}" = ? THEN version + 1 END`,
      ...[...changes.keys()].map(({ name }) => `${name} = ?`),
      ...(first ? [PAY] : []),
    ];
    const params = [
      stored[guard],
      ...changes.values(),
      ...(first ? [first.amount] : []),
      wallet.id,
    ];
    return [written(`UPDATE wallets SET ${sets.join(', ')} WHERE id = ?`, params), ...rest];
  }

  /** The ledger's entries, counted back from the wallet's own row, since a credit does not know what that holds. */
  private entries(): Write {
    const { wallet, payments, now } = this;
    const params = payments.flatMap(
      ({ amount, reason, note = null, game = null, other = null }, at) => {
        const later = payments.slice(at + 1);
        return [
          later.length,
          later.reduce((sum, payment) => sum + payment.amount, 0),
          amount,
          reason,
          note,
          game,
          other,
        ];
      },
    );
    return written(
      `INSERT INTO ledger (wallet, at, number, balance, amount, reason, note, game, other)
       SELECT id, ?, entries - column1, balance - column2, column3, column4, column5, column6, column7
       FROM wallets, (VALUES ${payments.map(() => '(?, ?, ?, ?, ?, ?, ?)').join(', ')}) WHERE id = ?`,
      [now, ...params, wallet.id],
    );
  }

  /** Only the columns that differ are written, since D1 bills for each index that an update touches. */
  private changes(): Map<Column, unknown> {
    const [before, after] = [
      new Map(Object.entries(this.stored ?? {})),
      new Map(Object.entries(this.wallet)),
    ];
    const changes = new Map<Column, unknown>();
    for (const [field, column] of COLUMNS) {
      const value = after.get(field);
      if (field !== 'balance' && value !== before.get(field))
        changes.set(column, value === null ? null : column.mapToDriverValue(value));
    }
    return changes;
  }
}

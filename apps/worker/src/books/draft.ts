import {
  type Context,
  commitmentOf,
  DEFAULT_SETTINGS,
  type Payment,
  type RoomSettings,
  type Seeds,
} from '@parlor/core/internal';
import { eq, sql } from 'drizzle-orm';
import type { Caller } from '../http/caller.ts';
import { Problem } from '../http/problem.ts';
import { newId, newSecret } from './crypto.ts';
import { type Database, nextVersion, type Statement } from './database.ts';
import { ledger, type Room, rooms, type Wallet, wallets } from './schema.ts';

/** What a request may say about the dice of the game that it starts. */
export interface SeedChoice {
  readonly clientSeed?: string | undefined;
  readonly commitment?: string | undefined;
}

/**
 * One attempt's changes, gathered to be written as one atomic batch. It is the only code that moves money.
 * `wallet` is the acting player's wallet as it will be afterwards.
 */
export class Draft {
  readonly db: Database;
  readonly caller: Caller;
  readonly now = Date.now();
  readonly wallet: Wallet;
  private room: Room;
  private readonly stored: Wallet | undefined;
  private readonly writes: Statement[] = [];

  constructor(db: Database, caller: Caller, storedRoom: Room | undefined, stored: Wallet | undefined) {
    this.db = db;
    this.caller = caller;
    this.room = storedRoom ?? { id: caller.room, settings: {}, version: 0, season: 1 };
    this.stored = stored;
    const { room, player } = caller;
    const known = stored ?? {
      id: newId(),
      version: 0,
      balance: 0,
      entries: 0,
      secret: newSecret(),
      dailyOn: null,
      paidShows: null,
      latest: {},
    };
    this.wallet = { ...known, room, player, name: caller.name ?? stored?.name ?? null };
    if (!stored) this.pay({ amount: this.settings.openingBalance, reason: 'opening' });
  }

  get settings(): RoomSettings {
    return { ...DEFAULT_SETTINGS, ...this.room.settings };
  }

  get season(): number {
    return this.room.season;
  }

  get context(): Context {
    return {
      player: this.wallet.id,
      balance: this.wallet.balance,
      now: this.now,
      settings: this.settings,
      ballots: {},
    };
  }

  get changed(): boolean {
    return this.writes.length > 0 || this.wallet.name !== this.stored?.name;
  }

  write(...statements: Statement[]): void {
    this.writes.push(...statements);
  }

  /** Each payment is a statement of its own, so that the balance's CHECK sees a stake before its payout. */
  pay({ amount, reason, note }: Payment, game?: string): void {
    const { db, wallet } = this;
    wallet.balance += amount;
    wallet.entries += 1;
    const after = (column: typeof wallets.balance | typeof wallets.entries) =>
      sql`(SELECT ${column} FROM ${wallets} WHERE ${wallets.id} = ${wallet.id})`;
    this.write(
      db
        .update(wallets)
        .set({ balance: sql`${wallets.balance} + ${amount}`, entries: sql`${wallets.entries} + 1` })
        .where(eq(wallets.id, wallet.id)),
      db.insert(ledger).values({
        wallet: wallet.id,
        number: after(wallets.entries),
        balance: after(wallets.balance),
        amount,
        reason,
        note,
        game,
        at: this.now,
      }),
    );
  }

  /** Changes the room, or just makes sure that no other manager's change overlaps this one. */
  claimRoom(changes: Partial<Room> = {}): void {
    const { id, version, ...fields } = { ...this.room, ...changes };
    this.room = { id, version, ...fields };
    const set = { ...fields, version: nextVersion(rooms.version, version) };
    this.write(
      this.db
        .insert(rooms)
        .values({ ...this.room, version: 1 })
        .onConflictDoUpdate({ target: rooms.id, set }),
    );
  }

  changeSettings(changes: Partial<RoomSettings>): void {
    this.claimRoom({ settings: { ...this.room.settings, ...changes } });
  }

  /** A seed that the player chose for this request, or else one that we could not have known beforehand. */
  takeClientSeed(chosen: string | undefined): string {
    return chosen ?? this.caller.key ?? '';
  }

  /** Gives the committed secret to a new game, and commits to a fresh one. */
  takeSeeds({ clientSeed, commitment }: SeedChoice): Seeds {
    const { secret } = this.wallet;
    if (commitment !== undefined && commitment.toLowerCase() !== commitmentOf(secret)) {
      throw new Problem('stale-commitment', 'That commitment has been used. Look at your wallet for the next one.');
    }
    this.wallet.secret = newSecret();
    return { secret, clientSeed: this.takeClientSeed(clientSeed) };
  }

  /** The batch. Its first statement fails it all if the wallet has changed, or appeared, since it was read. */
  statements(): [Statement, ...Statement[]] {
    const { id, room, player, version, balance: _, entries: __, ...rest } = this.wallet;
    const claim = this.stored
      ? this.db
          .update(wallets)
          .set({ ...rest, version: nextVersion(wallets.version, version) })
          .where(eq(wallets.id, id))
      : this.db.insert(wallets).values({ ...rest, id, room, player, version, balance: 0, entries: 0 });
    return [claim, ...this.writes];
  }
}

import { type PlayerContext, type RoomSettings, settingsOf } from '@parlor/core/internal';
import { eq, type SQL, sql } from 'drizzle-orm';
import { type Database, nextVersion } from '../db/database.ts';
import type { Write } from '../db/writes.ts';
import { type Room, rooms } from '../room/tables.ts';
import { Account } from '../wallet/account.ts';
import { erasedId, isErased } from '../wallet/owner.ts';
import { type Wallet, wallets } from '../wallet/tables.ts';
import { type Action, type Actor, type Engine, type GameEvent, isGuest } from './engine.ts';
import { Problem } from './problem.ts';

/** One attempt's changes, gathered to be written as one atomic batch. */
export class Transaction {
  readonly engine: Engine;
  readonly db: Database;
  readonly actor: Actor;
  /** The action's idempotency key. */
  readonly key: string | undefined;
  readonly now: number;
  /** The acting player's. */
  readonly account: Account;
  /** To be delivered once the batch is written. */
  readonly events: GameEvent[] = [];
  /** The wallet under which the action's receipt is kept. */
  receiptWallet: string;
  settings: RoomSettings;
  private room: Room;
  private readonly knownPlayersOnly: boolean;
  private readonly others: { account: Account; creditOnly: boolean }[] = [];
  private readonly writes: Write[] = [];

  constructor(action: Action, room: Room | undefined, wallet: Wallet | undefined) {
    const { engine, actor, key, knownPlayersOnly = false } = action;
    this.knownPlayersOnly = knownPlayersOnly;
    this.engine = engine;
    this.db = engine.db;
    this.actor = actor;
    this.key = key;
    this.now = engine.now();
    this.room = room ?? { id: actor.room, settings: {}, version: 0, season: 1 };
    this.settings = settingsOf(this.room.settings);
    this.account = this.open(actor, wallet);
    this.receiptWallet = this.wallet.id;
  }

  /** The acting player's, as it will be afterwards. */
  get wallet(): Wallet {
    return this.account.wallet;
  }

  /** Those of the other players whom the batch has brought in. */
  get otherWallets(): Wallet[] {
    return this.others.map(({ account }) => account.wallet);
  }

  get season(): number {
    return this.room.season;
  }

  /** What core's rules may know of the acting player. */
  get context(): PlayerContext {
    const { id: player, balance } = this.wallet;
    return { player, balance, now: this.now, settings: this.settings };
  }

  get changed(): boolean {
    return this.writes.length > 0 || this.account.changed;
  }

  /** Brings another player of the room into the batch. */
  accountOf(
    other: Actor,
    stored: Wallet | undefined,
    { creditOnly }: { creditOnly: boolean },
  ): Account {
    if (other.player === this.actor.player) return this.account;
    const isKnown = stored !== undefined && !isErased(stored);
    const isVouchedFor = !this.knownPlayersOnly && !isGuest(other);
    if (!isKnown && !isVouchedFor) throw new Problem('not-found', 'There is no such player here.');
    const name = isVouchedFor ? other.name : undefined;
    const account = this.openOther({ ...other, name }, stored);
    this.others.push({ account, creditOnly });
    return account;
  }

  /**
   * Another player's account, which the caller must write. `other.name` is used only if they have
   * none yet. One who has been erased stays so: only they can link their id to a wallet again.
   */
  openOther(other: Actor, stored: Wallet | undefined): Account {
    const owner =
      stored && isErased(stored)
        ? { room: other.room, player: erasedId(other) }
        : { ...other, name: stored?.name ?? other.name };
    return this.open(owner, stored);
  }

  write(...statements: Write[]): void {
    this.writes.push(...statements);
  }

  /** Makes the batch lose its race unless a condition still holds when it is written. */
  require(condition: SQL): void {
    const version = sql`CASE WHEN ${condition} THEN ${wallets.version} END`;
    this.write(this.db.update(wallets).set({ version }).where(eq(wallets.id, this.wallet.id)));
  }

  /** Changes the room, or just makes sure that no other manager's change overlaps this one. */
  claimRoom(changes: Partial<Room> = {}): void {
    this.room = { ...this.room, ...changes };
    const set = { ...changes, version: nextVersion(rooms.version, this.room.version) };
    this.write(
      this.db
        .insert(rooms)
        .values({ ...this.room, version: 1 })
        .onConflictDoUpdate({ target: rooms.id, set }),
    );
  }

  changeSettings(changes: Partial<RoomSettings>): void {
    this.claimRoom({ settings: { ...this.room.settings, ...changes } });
    this.settings = settingsOf(this.room.settings);
  }

  /**
   * The wallets come first, so that a lost race shows as one before it can break any other
   * constraint.
   */
  statements(): Write[] {
    const others = this.others.filter(({ account }) => account.changed);
    const theirs = others.flatMap(({ account, creditOnly }) => account.statements(creditOnly));
    return [...this.account.statements(false), ...theirs, ...this.writes];
  }

  private open(owner: Actor, stored: Wallet | undefined): Account {
    const account = new Account(this.engine, this.now, owner, stored);
    account.openFor(this.season, this.settings.openingBalance);
    return account;
  }
}

import {
  type Context,
  commitmentOf,
  DEFAULT_SETTINGS,
  type RoomSettings,
  type Seeds,
} from '@parlor/core/internal';
import type { Caller } from '../http/caller.ts';
import { Problem } from '../http/problem.ts';
import { Account, type Owner } from './account.ts';
import { newSecret } from './crypto.ts';
import { type Database, nextVersion } from './database.ts';
import { type Room, rooms, type Wallet } from './schema.ts';
import type { Write } from './writes.ts';

/** What a request may say about the dice of the game that it starts. */
export interface SeedChoice {
  readonly clientSeed?: string | undefined;
  readonly commitment?: string | undefined;
}

/** One attempt's changes, gathered to be written as one atomic batch. */
export class Draft {
  readonly db: Database;
  readonly caller: Caller;
  readonly now = Date.now();
  /** The acting player's. */
  readonly account: Account;
  /** The wallet under which the request's receipt is kept. */
  receiptWallet: string;
  private room: Room;
  private readonly others: { account: Account; creditOnly: boolean }[] = [];
  private readonly writes: Write[] = [];

  constructor(db: Database, caller: Caller, room: Room | undefined, wallet: Wallet | undefined) {
    this.db = db;
    this.caller = caller;
    this.room = room ?? { id: caller.room, settings: {}, version: 0, season: 1 };
    this.account = this.open(caller, wallet);
    this.receiptWallet = this.wallet.id;
  }

  get wallet(): Wallet {
    return this.account.wallet;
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
    return this.writes.length > 0 || this.account.changed;
  }

  /** Brings another player of the room into the batch. */
  accountOf(owner: Owner, stored: Wallet | undefined, creditOnly: boolean): Account {
    if (owner.player === this.caller.player) return this.account;
    const account = this.open(owner, stored);
    this.others.push({ account, creditOnly });
    return account;
  }

  write(...statements: Write[]): void {
    this.writes.push(...statements);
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
  }

  /** A chosen seed serves one game: one that we knew beforehand would let us pick a secret that loses. */
  takeClientSeed(chosen: string | undefined): string {
    const seed = chosen ?? this.wallet.nextSeed ?? this.caller.key ?? '';
    this.wallet.nextSeed = null;
    return seed;
  }

  checkCommitment(seen: string | undefined): void {
    if (seen !== undefined && seen.toLowerCase() !== commitmentOf(this.wallet.secret)) {
      throw new Problem(
        'stale-commitment',
        'That commitment has been used. Look at your wallet for the next one.',
      );
    }
  }

  /** Gives the committed secret to a new game, and commits to a fresh one. */
  takeSeeds({ clientSeed, commitment }: SeedChoice): Seeds {
    this.checkCommitment(commitment);
    const { secret } = this.wallet;
    this.wallet.secret = newSecret();
    return { secret, clientSeed: this.takeClientSeed(clientSeed) };
  }

  statements(): Write[] {
    const others = this.others.flatMap(({ account, creditOnly }) => account.statements(creditOnly));
    return [...this.account.statements(), ...others, ...this.writes];
  }

  private open(owner: Owner, stored: Wallet | undefined): Account {
    return new Account(this.db, this.now, owner, stored).open(
      this.season,
      this.settings.openingBalance,
    );
  }
}

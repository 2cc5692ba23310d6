import { commitmentOf } from '@parlor/core/internal';
import { type SQL, sql } from 'drizzle-orm';
import type { Database } from '../db/database.ts';
import type { Actor } from '../engine/engine.ts';
import { type Wallet, wallets } from './tables.ts';

// Finding the wallet that belongs to a player.

const ERASED = 'erased:';

/** Several of an action's queries need the same hash. */
const erasedIds = new WeakMap<Actor, string>();

/** Stands where an erased player's id stood, so that coming back does not open a second wallet. */
export function erasedId(owner: Actor): string {
  const id = erasedIds.get(owner) ?? ERASED + commitmentOf(`${owner.room} ${owner.player}`);
  erasedIds.set(owner, id);
  return id;
}

/**
 * Whether a wallet is one that an erased player left behind, or the one that waits for their
 * return.
 */
export function isErased({ player }: Pick<Wallet, 'player'>): boolean {
  return player === null || player.startsWith(ERASED);
}

/** The opposite of `isErased`, in SQL. */
export const hasOwner: SQL = sql.raw(`wallets.player NOT GLOB '${ERASED}*'`);

export function isWalletOf(owner: Actor): SQL {
  return sql`wallets.player IN (${owner.player}, ${erasedId(owner)}) AND wallets.room = ${owner.room}`;
}

/** The same for a query that is built once. `ownerValues` fills it in. */
export const IS_OWNERS: SQL = sql`wallets.player IN (${sql.placeholder('player')}, ${sql.placeholder('erased')}) AND wallets.room = ${sql.placeholder('room')}`;

export const OWNERS_WALLET_ID: SQL = sql`(SELECT id FROM wallets WHERE ${IS_OWNERS})`;

export function ownerValues(owner: Actor): { room: string; player: string; erased: string } {
  return { room: owner.room, player: owner.player, erased: erasedId(owner) };
}

/** The wallet's id, for a query that goes out in the same batch as the wallet's own. */
export function walletIdOf(owner: Actor): SQL {
  return sql`(SELECT id FROM wallets WHERE ${isWalletOf(owner)})`;
}

export function selectWallet(db: Database, owner: Actor) {
  return db.select().from(wallets).where(isWalletOf(owner));
}

import { commitmentOf } from '@parlor/core/internal';
import { type SQL, sql } from 'drizzle-orm';
import type { Database } from '../db/database.ts';
import type { Actor } from '../engine/engine.ts';
import { type Wallet, wallets } from './tables.ts';

// Finding the wallet that belongs to a player.

const ERASED = 'erased:';

/** Stands where an erased player's id stood, so that coming back does not open a second wallet. */
export function erasedId({ room, player }: Actor): string {
  return ERASED + commitmentOf(`${room} ${player}`);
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

/** The wallet's id, for a query that goes out in the same batch as the wallet's own. */
export function walletIdOf(owner: Actor): SQL {
  return sql`(SELECT id FROM wallets WHERE ${isWalletOf(owner)})`;
}

export function selectWallet(db: Database, owner: Actor) {
  return db.select().from(wallets).where(isWalletOf(owner));
}

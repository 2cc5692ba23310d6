import type { Transaction } from '../engine/transaction.ts';
import { type Seated, selectWallets } from './rows.ts';

/**
 * The wallets that are known, with those of any other players. A step seldom brings a player into
 * view who was not read with the game, as marking a party's answers does, and only then does this
 * take another trip to the database.
 */
export async function readNames(
  tx: Transaction,
  players: readonly string[],
  known: readonly Seated[],
): Promise<readonly Seated[]> {
  const knownIds = new Set([tx.wallet.id, ...known.map(({ id }) => id)]);
  const missing = players.filter((player) => !knownIds.has(player));
  if (missing.length === 0) return known;
  return [...known, ...(await selectWallets(tx.db, missing))];
}

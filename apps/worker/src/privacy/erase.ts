import { eq, inArray, type SQL, sql } from 'drizzle-orm';
import { erasedId } from '../books/account.ts';
import { newId, newSecret } from '../books/crypto.ts';
import { inChunks } from '../books/many.ts';
import {
  bowled,
  guests,
  ledger,
  receipts,
  results,
  seats,
  seen,
  wallets,
} from '../books/schema.ts';
import { transact } from '../books/transact.ts';
import type { Call } from '../http/env.ts';
import { isBowledBy, walletIdsOf } from './export.ts';

/**
 * Unlinks the caller's wallets, whose ledgers stay so that everyone else's books still add up. Each is followed
 * by an empty wallet under a hash, which remembers only what this season and day have already paid.
 */
export function erasePlayer(c: Call): Promise<{ rooms: number }> {
  const { player } = c.var.caller;
  return transact(c, {
    read: (db) => [
      db
        .select({ id: wallets.id, room: wallets.room })
        .from(wallets)
        .where(eq(wallets.player, player)),
    ],
    decide(draft, [stored]) {
      const { db, wallet } = draft;
      const ids = walletIdsOf(db, player);
      const here = { id: wallet.id, room: wallet.room };
      const successors = [here, ...stored.filter(({ id }) => id !== wallet.id)].map(
        ({ id, room }) => ({
          old: id,
          id: newId(),
          player: erasedId({ room, player }),
          secret: newSecret(),
        }),
      );
      draft.receiptWallet = successors[0]?.id ?? wallet.id;
      // In the order of the columns in schema.ts.
      const successor = (
        chunk: SQL,
      ) => sql`SELECT value ->> 'id', room, value ->> 'player', NULL, 0, season, 0, 0,
        value ->> 'secret', NULL, daily_on, paid_shows, '{}' FROM ${chunk} CROSS JOIN wallets ON wallets.id = value ->> 'old'`;
      // A wallet opened in another room since the read would get no successor, so then this attempt fails.
      const unchanged = sql`CASE WHEN (SELECT count(*) FROM ${ids}) = ${successors.length} THEN ${wallets.version} END`;
      draft.write(
        db.update(wallets).set({ version: unchanged }).where(eq(wallets.id, wallet.id)),
        ...inChunks(successors).map((chunk) => db.insert(wallets).select(successor(chunk))),
        ...[receipts, results, seats, seen].map((table) =>
          db.delete(table).where(inArray(table.wallet, ids)),
        ),
        db.delete(guests).where(eq(guests.player, player)),
        db.delete(bowled).where(isBowledBy(db, player)),
        db
          .update(ledger)
          .set({ note: null })
          .where(sql`${inArray(ledger.wallet, ids)} AND note IS NOT NULL`),
        db
          .update(wallets)
          .set({
            player: null,
            name: null,
            nextSeed: null,
            latest: {},
            season: 0,
            version: sql`${wallets.version} + 1`,
          })
          .where(eq(wallets.player, player)),
      );
      return { rooms: stored.length };
    },
  });
}

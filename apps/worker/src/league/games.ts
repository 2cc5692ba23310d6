import { type Card, commitmentOf, LIMITS, shownName } from '@parlor/core/internal';
import { and, eq, getTableColumns, isNull, sql } from 'drizzle-orm';
import type { Database } from '../db/database.ts';
import type { Action, Actor } from '../engine/engine.ts';
import { Problem } from '../engine/problem.ts';
import { transact } from '../engine/transact.ts';
import { wallets } from '../wallet/tables.ts';
import { bowled } from './tables.ts';

/** A short id that is the same whenever the same things identify a game. */
export const gameId = (...identity: unknown[]): string =>
  commitmentOf(JSON.stringify(identity)).slice(0, 20);

export const counting = (room: string) => and(eq(bowled.room, room), isNull(bowled.replacedBy));

/** The room's games in the order bowled, each with its bowler's name. */
export function selectGames(db: Database, { room }: Actor) {
  const playerName = sql`(SELECT named.name FROM ${wallets} AS named WHERE named.id = wallet)`;
  return db
    .select({
      ...getTableColumns(bowled),
      bowler: sql`coalesce(bowler, ${playerName}, '')`.mapWith(shownName).as('shown_name'),
    })
    .from(bowled)
    .where(counting(room))
    .orderBy(
      bowled.date,
      sql`${bowled.number} IS NULL`,
      sql`iif(${bowled.date} IS NULL, ${bowled.savedAt}, 0)`,
      bowled.number,
      bowled.savedAt,
    );
}

export function columnsOf(
  card: Card | undefined,
): Pick<typeof bowled.$inferSelect, 'sheet' | 'rules' | 'chances'> {
  if (!card) return { sheet: null, rules: null, chances: null };
  const { strikes, firstBalls, spares, spareChances } = card.stats;
  return {
    sheet: card.sheet,
    rules: card.rules,
    chances: { strikes, firstBalls, spares, spareChances },
  };
}

export function checkRoomFor(games: number): void {
  if (games > LIMITS.leagueGames) {
    throw new Problem('too-big', `A league holds at most ${LIMITS.leagueGames} games.`);
  }
}

/** Saves the caller's own game. Under the same `key` it is the same game, and is saved once. */
export function saveGame(
  action: Action,
  key: string,
  card: Card,
): Promise<{ id: string; date: string }> {
  if (!card.complete) throw new Problem('wrong-moment', 'Only a finished game can be saved.');
  return transact(action, {
    read: (db, { room }) => [
      db
        .select({ games: sql<number>`count(*)`.as('games') })
        .from(bowled)
        .where(counting(room)),
    ],
    decide(tx, [[saved]]) {
      checkRoomFor((saved?.games ?? 0) + 1);
      const { wallet, now, settings } = tx;
      const date = new Date(now).toLocaleDateString('sv-SE', { timeZone: settings.timeZone });
      const id = gameId(wallet.id, key);
      const game = {
        room: wallet.room,
        id,
        upload: '',
        wallet: wallet.id,
        date,
        total: card.total,
        savedAt: now,
      };
      tx.write(
        tx.db
          .insert(bowled)
          .values({ ...game, ...columnsOf(card) })
          .onConflictDoNothing(),
      );
      return { id, date };
    },
  });
}

export function unsaveGame(action: Action, key: string): Promise<{ id: string }> {
  return transact(action, {
    read: () => [],
    decide(tx) {
      const id = gameId(tx.wallet.id, key);
      // A game that a manager removed stays on record, so that it cannot simply be saved again.
      tx.write(tx.db.delete(bowled).where(and(counting(tx.actor.room), eq(bowled.id, id))));
      return { id };
    },
  });
}

export function removeGame(action: Action, id: string): Promise<{ id: string; total: number }> {
  const isGame = and(counting(action.actor.room), eq(bowled.id, id));
  return transact(action, {
    read: (db) => [db.select().from(bowled).where(isGame)],
    decide(tx, [[game]]) {
      if (!game) throw new Problem('not-found', 'The league has no such game.');
      tx.claimRoom();
      tx.write(tx.db.update(bowled).set({ replacedBy: 'removed' }).where(isGame));
      return { id, total: game.total };
    },
  });
}

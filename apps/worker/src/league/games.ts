import { type Card, commitmentOf, LIMITS } from '@parlor/core/internal';
import { and, eq, getTableColumns, isNull, sql } from 'drizzle-orm';
import type { Database } from '../books/database.ts';
import { bowled, wallets } from '../books/schema.ts';
import { transact } from '../books/transact.ts';
import type { Caller } from '../http/caller.ts';
import type { Call } from '../http/env.ts';
import { Problem } from '../http/problem.ts';

/** A short id that is the same whenever the same things identify a game. */
export const gameId = (...identity: unknown[]): string =>
  commitmentOf(JSON.stringify(identity)).slice(0, 20);

export const counting = (room: string) => and(eq(bowled.room, room), isNull(bowled.replacedBy));

/** The room's games in the order bowled, each with its bowler's name. */
export function selectGames(db: Database, { room }: Caller) {
  const playerName = sql`(SELECT named.name FROM ${wallets} AS named WHERE named.id = wallet)`;
  return db
    .select({
      ...getTableColumns(bowled),
      bowler: sql<string>`coalesce(bowler, ${playerName}, 'Player')`.as('shown_name'),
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
  if (games > LIMITS.leagueGames)
    throw new Problem('too-big', `A league holds at most ${LIMITS.leagueGames} games.`);
}

/** Saves the caller's own game. Under the same `key` it is the same game, and is saved once. */
export function saveGame(c: Call, key: string, card: Card): Promise<{ id: string; date: string }> {
  if (!card.complete) throw new Problem('wrong-moment', 'Only a finished game can be saved.');
  return transact(c, {
    read: (db, { room }) => [
      db
        .select({ games: sql<number>`count(*)`.as('games') })
        .from(bowled)
        .where(counting(room)),
    ],
    decide(draft, [[saved]]) {
      checkRoomFor((saved?.games ?? 0) + 1);
      const { wallet, now, settings } = draft;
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
      draft.write(
        draft.db
          .insert(bowled)
          .values({ ...game, ...columnsOf(card) })
          .onConflictDoNothing(),
      );
      return { id, date };
    },
  });
}

export function unsaveGame(c: Call, key: string): Promise<{ id: string }> {
  return transact(c, {
    read: () => [],
    decide(draft) {
      const id = gameId(draft.wallet.id, key);
      // A game that a manager removed stays on record, so that it cannot simply be saved again.
      draft.write(
        draft.db.delete(bowled).where(and(counting(draft.caller.room), eq(bowled.id, id))),
      );
      return { id };
    },
  });
}

export function removeGame(c: Call, id: string): Promise<{ id: string; total: number }> {
  const isGame = and(counting(c.var.caller.room), eq(bowled.id, id));
  return transact(c, {
    read: (db) => [db.select().from(bowled).where(isGame)],
    decide(draft, [[game]]) {
      if (!game) throw new Problem('not-found', 'The league has no such game.');
      draft.claimRoom();
      draft.write(draft.db.update(bowled).set({ replacedBy: 'removed' }).where(isGame));
      return { id, total: game.total };
    },
  });
}

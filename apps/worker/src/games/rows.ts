import { type GameKind, type Outcome, RANKED_BY } from '@parlor/core/internal';
import { and, eq, inArray, type SQL, sql } from 'drizzle-orm';
import type { Database, Statement } from '../books/database.ts';
import { games, results, wallets } from '../books/schema.ts';
import { isWalletOf } from '../books/transact.ts';
import type { Caller } from '../http/caller.ts';

export function latestGameId(caller: Caller, kind: GameKind): SQL {
  return sql`(SELECT json_extract(${wallets.latest}, ${`$.${kind}`}) FROM ${wallets} WHERE ${isWalletOf(caller)})`;
}

export function selectGame(db: Database, { room }: Caller, kind: GameKind, id: string | SQL) {
  return db
    .select()
    .from(games)
    .where(and(eq(games.id, id), eq(games.room, room), eq(games.kind, kind)));
}

export function selectNames(db: Database, game: string) {
  const players = sql`(SELECT value FROM json_each((SELECT players FROM games WHERE games.id = ${game})))`;
  return db.select({ id: wallets.id, name: wallets.name }).from(wallets).where(inArray(wallets.id, players));
}

interface Board {
  readonly room: string;
  readonly season: number;
  readonly kind: GameKind;
}

export function recordOutcome(db: Database, board: Board, { player, score, won }: Outcome): Statement {
  // A sum is kept within what a JavaScript number holds exactly.
  const summed = sql`max(-9e15, min(9e15, ${results.score} + excluded.score))`;
  return db
    .insert(results)
    .values({ ...board, wallet: player, played: 1, won: Number(won), score })
    .onConflictDoUpdate({
      target: [results.wallet, results.kind, results.season],
      set: {
        played: sql`${results.played} + 1`,
        won: sql`${results.won} + excluded.won`,
        score: RANKED_BY[board.kind] === 'sum' ? summed : sql`max(${results.score}, excluded.score)`,
      },
    });
}

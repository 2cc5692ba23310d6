import { type GameKind, LIMITS, shownName } from '@parlor/core/internal';
import { and, desc, eq, gt, type SQL, sql } from 'drizzle-orm';
import { isPresentIn } from '../clubs/membership.ts';
import { readAll } from '../db/batch.ts';
import type { Database } from '../db/database.ts';
import { type Action, type Engine, LOBBY } from '../engine/engine.ts';
import { retrying } from '../engine/retry.ts';
import { transact } from '../engine/transact.ts';
import { rooms } from '../room/tables.ts';
import { wallets } from '../wallet/tables.ts';
import { results } from './tables.ts';

export type Board = GameKind | 'money';

interface Leaderboard {
  game: Board;
  season: number;
  places: { rank: number; name: string; score: number; played: number | null; you: boolean }[];
  rank: number | null;
}

interface Row {
  readonly wallet: string;
  readonly name: string | null;
  readonly score: number;
  readonly played: number | null;
}

const seasonOf = (room: string): SQL =>
  sql`coalesce((SELECT season FROM rooms WHERE id = ${room}), 1)`;

function selectRichest(db: Database, room: string) {
  const played = sql<number | null>`NULL`.as('played');
  return db
    .select({ wallet: wallets.id, name: wallets.name, score: wallets.balance, played })
    .from(wallets)
    .where(
      and(
        eq(wallets.room, room),
        eq(wallets.season, seasonOf(room)),
        gt(wallets.balance, 0),
        isPresentIn(room),
      ),
    )
    .orderBy(desc(wallets.balance))
    .limit(LIMITS.leaderboardPlaces);
}

function selectBest(db: Database, room: string, kind: GameKind) {
  const isOnBoard = and(
    eq(results.room, room),
    eq(results.season, seasonOf(room)),
    eq(results.kind, kind),
  );
  return db
    .select({
      wallet: results.wallet,
      name: wallets.name,
      score: results.score,
      played: results.played,
    })
    .from(results)
    .crossJoin(wallets)
    .where(and(isOnBoard, eq(wallets.id, results.wallet), isPresentIn(room)))
    .orderBy(desc(results.score))
    .limit(LIMITS.leaderboardPlaces);
}

function selectTop(db: Database, room: string, game: Board) {
  return game === 'money' ? selectRichest(db, room) : selectBest(db, room, game);
}

function placesOf(rows: readonly Row[], viewer?: string): Leaderboard['places'] {
  return rows.map(({ wallet, name, score, played }) => ({
    rank: rows.findIndex((other) => other.score === score) + 1,
    name: shownName(name),
    score,
    played,
    you: wallet === viewer,
  }));
}

export async function showLeaderboard(action: Action, game: Board): Promise<Leaderboard> {
  const board = await transact(action, {
    read: (db, { room }) => [selectTop(db, room, game)],
    decide({ wallet, season, changed }, [rows]) {
      // Looking may itself open or rename the wallet, and then the rows are out of date.
      if (changed) return null;
      const places = placesOf(rows, wallet.id);
      return { game, season, places, rank: places.find(({ you }) => you)?.rank ?? null };
    },
  });
  return board ?? showLeaderboard(action, game);
}

/** For a passer-by, who has no wallet and is given none. */
export async function showLobbyLeaderboard(engine: Engine, game: Board): Promise<Leaderboard> {
  const { db } = engine;
  const selectSeason = db.select({ season: rooms.season }).from(rooms).where(eq(rooms.id, LOBBY));
  const [[room], rows] = await retrying(engine, () =>
    readAll(db, [selectSeason, selectTop(db, LOBBY, game)]),
  );
  return { game, season: room?.season ?? 1, places: placesOf(rows), rank: null };
}

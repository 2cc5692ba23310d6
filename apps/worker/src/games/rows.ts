import { type GameKind, type Outcome, RANKED_BY } from '@parlor/core/internal';
import { and, eq, inArray, type SQL, sql } from 'drizzle-orm';
import { isWalletOf } from '../books/account.ts';
import { type Database, nextVersion } from '../books/database.ts';
import { type GameRow, games, results, seats, wallets } from '../books/schema.ts';
import { insertInto, type Write } from '../books/writes.ts';
import type { Caller } from '../http/caller.ts';

/** As much of the caller's last game of a kind as tells whether it is still on. */
export function selectLatest(db: Database, caller: Caller, kind: GameKind) {
  const id = sql`(SELECT latest ->> ${kind} FROM wallets WHERE ${isWalletOf(caller)})`;
  return db
    .select({ id: games.id, status: games.status, season: games.season })
    .from(games)
    .where(eq(games.id, id));
}

export function selectGame(db: Database, { room }: Caller, kind: GameKind, id: string) {
  return db
    .select()
    .from(games)
    .where(and(eq(games.id, id), eq(games.room, room), eq(games.kind, kind)));
}

/** The names of a game's players and, if asked, of all who have cast a ballot. */
export function selectNames(db: Database, game: string, voters: boolean) {
  const players = sql`SELECT value FROM json_each((SELECT players FROM games WHERE games.id = ${game}))`;
  const more = voters
    ? sql`UNION SELECT key FROM json_each((SELECT ballots FROM games WHERE games.id = ${game}))`
    : sql``;
  return db
    .select({ id: wallets.id, name: wallets.name })
    .from(wallets)
    .where(inArray(wallets.id, sql`(${players} ${more})`));
}

export type Version = Pick<GameRow, 'id' | 'version' | 'ballots'>;

/** Stores a game's next state, provided that neither it nor its ballots have changed since they were read. */
export function advance(
  db: Database,
  { id, version, ballots }: Version,
  changes: Partial<GameRow>,
): Write {
  const uncounted = sql`(SELECT count(*) FROM json_each(${games.ballots})) - ${Object.keys(ballots).length}`;
  const next = sql`CASE WHEN ${uncounted} = 0 THEN ${nextVersion(games.version, version)} END`;
  return db
    .update(games)
    .set({ ...changes, ballots: {}, version: next })
    .where(eq(games.id, id));
}

/** Checks the game's version but does not raise it, so that any number of ballots can be cast at once. */
export function castBallot(
  db: Database,
  { id, version }: Version,
  player: string,
  ballot: string,
): Write {
  const ballots = sql`json_patch(${games.ballots}, ${JSON.stringify({ [player]: ballot })})`;
  return db
    .update(games)
    .set({ ballots, version: sql`${nextVersion(games.version, version)} - 1` })
    .where(eq(games.id, id));
}

interface Board {
  readonly room: string;
  readonly season: number;
  readonly kind: GameKind;
}

export const insertGame = insertInto(games);
export const insertSeat = insertInto(seats, (insert) => insert.onConflictDoNothing());

function addingResult(score: SQL) {
  const target = [results.wallet, results.kind, results.season];
  const set = {
    played: sql`${results.played} + 1`,
    won: sql`${results.won} + excluded.won`,
    score,
  };
  return insertInto(results, (insert) => insert.onConflictDoUpdate({ target, set }));
}

const ADD_RESULT = {
  // A sum is kept within what a JavaScript number holds exactly.
  sum: addingResult(sql`max(-9e15, min(9e15, ${results.score} + excluded.score))`),
  best: addingResult(sql`max(${results.score}, excluded.score)`),
};

export function recordOutcome(db: Database, board: Board, { player, score, won }: Outcome): Write {
  return ADD_RESULT[RANKED_BY[board.kind]](db, {
    ...board,
    wallet: player,
    played: 1,
    won: Number(won),
    score,
  });
}

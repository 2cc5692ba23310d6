import { DAY_MS, LIMITS } from '@parlor/core/internal';
import { and, eq, lt, sql } from 'drizzle-orm';
import { connect, type Database, retrying } from './books/database.ts';
import { Draft } from './books/draft.ts';
import { games, receipts, rooms, wallets } from './books/schema.ts';
import { commit } from './books/writes.ts';
import { HOSTS } from './games/hosts.ts';
import type { Bindings } from './http/env.ts';
import { log, safeMessage } from './http/log.ts';

// Both keep a run within the free plan's 50 queries and D1's time for one. The next run takes what is left.
const GAMES_PER_RUN = 15;
const RECEIPTS_PER_RUN = 50_000;

async function endAbandoned(db: Database, id: string, before: number): Promise<void> {
  const column = (name: string) => sql`(SELECT ${sql.raw(name)} FROM games WHERE id = ${id})`;
  const [[game], [room], [wallet]] = await db.batch([
    db.select().from(games).where(eq(games.id, id)),
    db
      .select()
      .from(rooms)
      .where(eq(rooms.id, column('room'))),
    db
      .select()
      .from(wallets)
      .where(eq(wallets.id, column('players ->> 0'))),
  ]);
  if (!game || game.status === 'over' || game.movedAt >= before) return;
  const caller = { room: game.room, player: wallet?.player ?? '', name: undefined, key: undefined };
  const draft = new Draft(db, caller, room, wallet);
  // An erased wallet, or one that this season has not opened, is left as it is.
  await commit(db, HOSTS[game.kind].abandon(draft, game, wallet?.season === draft.season));
}

/** The scheduled job: forgets old idempotency keys, and ends the games that nobody has come back to. */
export async function sweep(env: Bindings): Promise<void> {
  const db = connect(env.DB);
  const requestId = crypto.randomUUID();
  const before = Date.now() - LIMITS.abandonedDays * DAY_MS;
  const expiry = Date.now() - LIMITS.keyHours * 3_600_000;
  const expired = sql`SELECT wallet, key FROM ${receipts} WHERE at < ${expiry} LIMIT ${RECEIPTS_PER_RUN}`;
  const isAbandoned = and(sql`${games.status} != 'over'`, lt(games.movedAt, before));
  try {
    const [{ meta }, abandoned] = await retrying(() =>
      db.batch([
        db.delete(receipts).where(sql`(wallet, key) IN (${expired})`),
        db.select({ id: games.id }).from(games).where(isAbandoned).limit(GAMES_PER_RUN),
      ]),
    );
    for (const { id } of abandoned) await retrying(() => endAbandoned(db, id, before));
    if (meta.changes + abandoned.length > 0)
      log({ requestId, job: 'sweep', keys: meta.changes, games: abandoned.length });
  } catch (error) {
    // Thrown as it is, the error would be logged with its query's values.
    log({ requestId, job: 'sweep', error: safeMessage(error) });
    throw new Error('The sweep failed.');
  }
}

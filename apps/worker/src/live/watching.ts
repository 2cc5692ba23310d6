import { and, eq, type SQL } from 'drizzle-orm';
import type { Objects } from '../bindings.ts';
import type { Database } from '../db/database.ts';
import type { Engine } from '../engine/engine.ts';
import { Problem } from '../engine/problem.ts';
import { retrying } from '../engine/retry.ts';
import { games } from '../games/tables.ts';

/** The name of the object that gateway bots listen to. No game has it for an id. */
export const BOTS = 'bots';

const WATCHERS_URL = 'https://watchers.invalid/';

export function markWatched(db: Database, isGame: SQL | undefined) {
  return db
    .update(games)
    .set({ watched: true })
    .where(and(isGame, eq(games.watched, false)));
}

export async function readVersion(engine: Engine, id: string): Promise<number | undefined> {
  const [game] = await retrying(engine, () =>
    engine.db.select({ version: games.version }).from(games).where(eq(games.id, id)),
  );
  return game?.version;
}

/** From now on, the game's moves are announced. */
export async function startWatching(engine: Engine, id: string): Promise<void> {
  const { db } = engine;
  const isGame = eq(games.id, id);
  const [, [game]] = await retrying(engine, () =>
    db.batch([markWatched(db, isGame), db.select({ id: games.id }).from(games).where(isGame)]),
  );
  if (!game) throw new Problem('not-found', 'There is no such game.');
}

/** Gives the answer that opens a socket to a game's watchers, or to the bots'. */
export async function openSocket(objects: Objects | undefined, name: string): Promise<Response> {
  if (!objects) throw new Problem('unavailable', 'This Parlor has no live sockets.');
  const url = name === BOTS ? WATCHERS_URL : `${WATCHERS_URL}?game=${name}`;
  const answer = await objects
    .get(objects.idFromName(name))
    .fetch(url, { headers: { Upgrade: 'websocket' } });
  if (answer.status === 429) throw new Problem('too-fast', 'Too many are watching that already.');
  // The headers of a response that was fetched cannot be changed.
  return new Response(null, answer);
}

export async function announce(objects: Objects | undefined, name: string, news: object) {
  const request = { method: 'PUT', body: JSON.stringify(news) };
  await objects?.get(objects.idFromName(name)).fetch(WATCHERS_URL, request);
}

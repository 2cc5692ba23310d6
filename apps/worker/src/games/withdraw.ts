import { GAMES, LIMITS } from '@parlor/core/internal';
import { and, desc, eq, getTableColumns } from 'drizzle-orm';
import type { Database } from '../db/database.ts';
import { safeMessage } from '../db/errors.ts';
import { duels } from '../duel/duels.ts';
import type { Action, Engine } from '../engine/engine.ts';
import { retrying } from '../engine/retry.ts';
import { wallets } from '../wallet/tables.ts';
import { leaveTable } from '../yahtzee/runner.ts';
import { stateOf } from './steps.ts';
import { type GameRow, games, openSeats } from './tables.ts';

/** Each takes three of the free plan's 50 queries. Any more wait for "Away?", or run out. */
const MOST_GAMES = 12;

type OpenGame = GameRow & { readonly wallet: string };

function selectOpenGames(db: Database, player: string, onlyIn: string | undefined) {
  const isInRoom = onlyIn === undefined ? undefined : eq(wallets.room, onlyIn);
  return db
    .select({ wallet: openSeats.wallet, ...getTableColumns(games) })
    .from(wallets)
    .crossJoin(openSeats)
    .crossJoin(games)
    .where(
      and(
        eq(wallets.player, player),
        isInRoom,
        eq(openSeats.wallet, wallets.id),
        eq(games.id, openSeats.game),
      ),
    )
    .orderBy(desc(games.movedAt))
    .limit(LIMITS.listedGames);
}

/** A challenge always does. A table does not once computers have this seat, or all the others. */
function keepsOthersWaiting(game: OpenGame): boolean {
  if (game.kind !== 'yahtzee') return true;
  const { seats } = stateOf(GAMES.yahtzee, game, game.season);
  const people = seats.filter(({ computer }) => computer === null);
  const isSeated = people.some(({ player }) => player === game.wallet);
  return isSeated && (game.status === 'waiting' || people.length > 1);
}

async function leave(engine: Engine, player: string, { id, room, kind }: OpenGame): Promise<void> {
  const theirs: Action = {
    engine,
    actor: { room, player },
    key: undefined,
    fingerprint: undefined,
  };
  if (kind === 'duel') await duels.move(theirs, id, undefined, () => ({ move: 'cancel' }));
  if (kind === 'yahtzee') await leaveTable(theirs, id);
}

/**
 * Takes a player who is going out of the games in which others wait for them, in one room or in
 * all. They go either way, so a failure here is only logged.
 */
export async function withdraw(engine: Engine, player: string, onlyIn?: string): Promise<void> {
  const log = (error: unknown): void => engine.log({ job: 'withdraw', error: safeMessage(error) });
  try {
    const open = await retrying(engine, () => selectOpenGames(engine.db, player, onlyIn));
    for (const game of open.filter(keepsOthersWaiting).slice(0, MOST_GAMES)) {
      await leave(engine, player, game).catch(log);
    }
  } catch (error) {
    log(error);
  }
}

import type { DurableObjectState } from '@cloudflare/workers-types';
import { eq } from 'drizzle-orm';
import { type Bindings, engineFor } from '../bindings.ts';
import { safeMessage } from '../db/errors.ts';
import type { Engine, GameEvent } from '../engine/engine.ts';
import { wakeGames } from './clock.ts';
import { actOnEvents } from './events.ts';
import { games } from './tables.ts';

/**
 * A Durable Object that wakes one game on time. It stores the game's id and nothing else. If its
 * alarm is lost, the game is woken by the next request in its room or by the scheduled job.
 */
export class GameAlarm {
  private readonly storage: DurableObjectState['storage'];
  private readonly env: Bindings;

  constructor({ storage }: DurableObjectState, env: Bindings) {
    this.storage = storage;
    this.env = env;
  }

  async fetch(request: Request): Promise<Response> {
    const { game, wakeAt }: { game: string; wakeAt: number } = JSON.parse(await request.text());
    await this.storage.put('game', game);
    await this.storage.setAlarm(wakeAt);
    return new Response(null, { status: 204 });
  }

  async alarm(): Promise<void> {
    const game = await this.storage.get<string>('game');
    if (game === undefined) return;
    const happened: GameEvent[] = [];
    const engine = engineFor(this.env, crypto.randomUUID(), (events) => happened.push(...events));
    try {
      const next = await wakeAndSeeNext(engine, game);
      if (next !== null) await this.storage.setAlarm(next);
      // A move made meanwhile may have set the alarm again.
      else if ((await this.storage.getAlarm()) === null) await this.storage.deleteAll();
      await actOnEvents({ ...this.env, GAME_ALARMS: undefined }, engine, happened);
    } catch (error) {
      engine.log({ job: 'alarm', game, error: safeMessage(error) });
      // The platform tries an alarm that throws again.
      throw new Error('The alarm failed.');
    }
  }
}

/** Does what is due, and gives the time at which the game next needs waking. */
async function wakeAndSeeNext(engine: Engine, id: string): Promise<number | null> {
  const broken = await wakeGames(engine, [id]);
  if (broken.length > 0) return null;
  const [row] = await engine.db
    .select({ wakeAt: games.wakeAt })
    .from(games)
    .where(eq(games.id, id));
  return row?.wakeAt ?? null;
}

import { type Bindings, engineFor } from '../bindings.ts';
import { safeMessage } from '../db/errors.ts';
import type { GameEvent } from '../engine/engine.ts';
import { type Swept, sweep } from '../engine/sweep.ts';
import { actOnEvents } from '../games/events.ts';

/** No heavy route has this path, so nobody outside can have it forwarded. */
export const SWEEP_URL = 'https://heavy-work.invalid/sweep';

/** The free plan lets one invocation make 50 requests. */
const MOST_SWEEPS = 40;

export async function sweepOnce(env: Bindings): Promise<Swept> {
  const happened: GameEvent[] = [];
  const engine = engineFor(env, crypto.randomUUID(), (events) => happened.push(...events));
  try {
    const swept = await sweep(engine);
    await actOnEvents(env, engine, happened);
    return swept;
  } catch (error) {
    // Thrown as it is, the error would be logged with its query's values.
    engine.log({ job: 'sweep', error: safeMessage(error) });
    throw new Error('The sweep failed.');
  }
}

async function sweepInObject(env: Bindings): Promise<Swept> {
  const objects = env.HEAVY_WORK;
  if (!objects) return sweepOnce(env);
  const answer = await objects.get(objects.idFromName('sweep')).fetch(SWEEP_URL);
  return JSON.parse(await answer.text());
}

/** Sweeps until it has caught up. Each sweep is a request of its own, with 50 queries of its own. */
export async function runScheduledJob(env: Bindings): Promise<void> {
  for (let sweeps = 0; sweeps < MOST_SWEEPS; sweeps++) {
    const { hasMore } = await sweepInObject(env);
    if (!hasMore) return;
  }
}

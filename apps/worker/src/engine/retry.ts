import { LIMITS } from '@parlor/core/internal';
import { isLostRace, isTransient } from '../db/errors.ts';
import type { World } from './engine.ts';
import { Problem } from './problem.ts';

const LONGEST_PAUSE_MS = 250;

/** A random pause that grows with each try, so that those who raced do not meet again. */
function pauseAfter(tries: number, world: World): Promise<void> {
  const longest = Math.min(4 * 2 ** tries, LONGEST_PAUSE_MS);
  const [byte = 0] = world.randomBytes(1);
  return world.sleep((longest * byte) / 256);
}

/**
 * Runs an attempt again when it loses a race or D1 stumbles. Each attempt must read afresh. Other
 * errors pass through.
 */
export async function retrying<Value>(world: World, attempt: () => Promise<Value>): Promise<Value> {
  for (let tries = 1; ; tries++) {
    try {
      return await attempt();
    } catch (error) {
      if (error instanceof Problem) throw error;
      const transient = isTransient(error);
      if (!transient && !isLostRace(error)) throw error;
      if (tries < LIMITS.attempts) await pauseAfter(tries, world);
      else if (transient)
        throw new Problem('unavailable', 'The database is not answering. Try again in a moment.');
      else
        throw new Problem(
          'busy',
          'Too much is happening at once, so nothing was changed. Try again.',
        );
    }
  }
}

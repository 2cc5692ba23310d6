import { safeMessage } from '../db/errors.ts';
import { duels } from '../duel/duels.ts';
import type { Action } from '../engine/engine.ts';
import { leaveTable, tables } from '../yahtzee/runner.ts';

/** Each takes three of the free plan's 50 queries. Any more wait for "Away?", or run out. */
const MOST_GAMES = 6;

/**
 * Takes one who is no longer a member out of the games in which others wait for them. Their
 * membership has ended either way, so a failure here is only logged.
 */
export async function withdraw({ engine, actor }: Action, player: string): Promise<void> {
  const theirs = {
    engine,
    actor: { room: actor.room, player },
    key: undefined,
    fingerprint: undefined,
  };
  const log = (error: unknown): void => engine.log({ job: 'withdraw', error: safeMessage(error) });
  try {
    const challenges = (await duels.unfinished(theirs)).filter(({ legalMoves }) =>
      legalMoves.includes('cancel'),
    );
    for (const { id } of challenges.slice(0, MOST_GAMES)) {
      await duels.move(theirs, id, undefined, () => ({ move: 'cancel' })).catch(log);
    }
    const shared = (await tables.unfinished(theirs)).filter(
      ({ status, seats }) =>
        status === 'waiting' || seats.filter(({ computer }) => !computer).length > 1,
    );
    for (const { id } of shared.slice(0, MOST_GAMES)) await leaveTable(theirs, id).catch(log);
  } catch (error) {
    log(error);
  }
}

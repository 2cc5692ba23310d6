import { type Answer, type Api, isProblem, orCurrent, orOpen } from '@parlor/client';

export type Duel = Answer<'duel'>;
export type Move = Parameters<Api['playDuel']>[1]['move'];

/** What the page shows. */
export interface Shown {
  readonly duel?: Duel;
  readonly balance: number;
  /** Why this is not what the player asked for. */
  readonly remark?: string | undefined;
}

/** Each one takes a request of its own. */
const MOST_LISTED = 5;

export const showing = (duel: Duel): Shown => ({ duel, balance: duel.balance });

/** The duel with this id, or without one the player's last. */
export async function openDuel(api: Api, id?: string): Promise<Shown> {
  if (!id) {
    const { latest, balance } = await api.wallet();
    return latest.duel ? showing(await api.duel(latest.duel)) : { balance };
  }
  try {
    return showing(await api.duel(id));
  } catch (error) {
    if (!isProblem(error, 'not-found')) throw error;
    const { balance } = await api.wallet();
    return { balance, remark: error.message };
  }
}

export async function play(api: Api, { id, version }: Duel, move: Move): Promise<Shown> {
  const duel = await orCurrent(api.playDuel(id, { move, version }), () => api.duel(id));
  const wasOutrun = move === 'accept' && duel.ending === 'fought' && duel.you === null;
  const remark = wasOutrun ? 'Another player accepted first. You staked nothing.' : undefined;
  return { ...showing(duel), remark };
}

/** The ids of the room's newest duels that wait for an answer. */
export async function findWaitingIds(api: Api): Promise<string[]> {
  const { games } = await api.openGames();
  const duels = games.filter(({ kind }) => kind === 'duel');
  return duels.slice(0, MOST_LISTED).map(({ id }) => id);
}

/** Those of them that concern the player: their own, those to them, and those to anyone. */
export async function readChallenges(api: Api, ids: readonly string[]): Promise<Duel[]> {
  const duels = await Promise.all(ids.map((id) => api.duel(id)));
  return duels.filter(({ ending, you, names }) => !ending && (you !== null || names[1] === null));
}

/** If the opponent has asked for the rematch first, theirs is shown, so that there are not two. */
export async function rematch(api: Api, last: Duel): Promise<Shown> {
  const opponent = last.names[last.you === 0 ? 1 : 0];
  const waiting = await readChallenges(api, await findWaitingIds(api));
  const theirs = waiting.find(
    ({ you, names, bet }) => you === 1 && names[0] === opponent && bet === last.bet,
  );
  return showing(theirs ?? (await orOpen(api.rematch(last.id), api.duel)));
}

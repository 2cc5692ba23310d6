import {
  codeOfNight,
  GAMES,
  isNight,
  type Mode,
  type NightOptions,
  type NightWishes,
  planNight,
} from '@parlor/core/internal';
import { and, eq } from 'drizzle-orm';
import type { Action, Engine } from '../engine/engine.ts';
import { HandOver } from '../engine/hand-over.ts';
import { Problem, valueOrThrow } from '../engine/problem.ts';
import { retrying } from '../engine/retry.ts';
import type { Transaction } from '../engine/transaction.ts';
import { isGameIn, noSuchGame, selectGames } from '../games/rows.ts';
import { stateOf } from '../games/steps.ts';
import { games } from '../games/tables.ts';
import { noSuchPack } from './packs.ts';
import { drawNight, drawShow, loadBank, readSources, type Sources } from './questions.ts';
import { shows } from './runner.ts';

interface Wishes extends NightWishes {
  readonly mode?: Mode | undefined;
  readonly pack?: string | undefined;
  readonly relayed?: boolean | undefined;
  readonly isManager: boolean;
}

/** What it takes to make another show like an earlier one of the room's. */
export async function wishesLike({ engine, actor }: Action, id: string) {
  const isShow = and(isGameIn(actor, id), eq(games.kind, 'trivia'));
  const [row] = await retrying(engine, () => selectGames(engine.db, isShow));
  if (!row) throw noSuchGame();
  const state = stateOf(GAMES.trivia, row, row.season);
  return { mode: state.mode, pack: state.pack ?? undefined, ...(isNight(state) && state.plan) };
}

function requireUsablePack({ pack: name, mode, isManager }: Wishes, { pack }: Sources): void {
  if (name === undefined) return;
  if (!pack) throw noSuchPack();
  if (!pack.kept) return;
  if (mode !== 'night') throw new Problem('not-yours', 'That pack is kept for trivia nights.');
  if (!isManager) throw new Problem('not-yours', 'Only a manager can host a night from that pack.');
}

async function nightOptions(
  tx: Transaction,
  id: string,
  wishes: Wishes,
  sources: Sources,
): Promise<Omit<NightOptions, 'pack'>> {
  const plan = valueOrThrow(planNight(wishes, sources.pack?.size));
  const questions = await drawNight(tx, id, plan, sources);
  return { mode: 'night', code: codeOfNight(id), plan, questions };
}

/** This comes before the database is read, which would only add to the cost of a `HandOver`. */
async function prepareBank(engine: Engine, { mode, pack }: Wishes): Promise<void> {
  if (mode !== 'night') {
    await loadBank(engine);
    return;
  }
  // Drawing up to 50 questions from the bank takes more CPU than a request has.
  if (engine.canHandOver && pack === undefined) throw new HandOver();
}

export async function startShow(action: Action, wishes: Wishes) {
  await prepareBank(action.engine, wishes);
  const { mode = 'solo', relayed } = wishes;
  return shows.start(action, {
    read: (db, actor) => readSources(db, actor, wishes.pack),
    async options(tx, [[bankSeen], [packSeen], [pack]], id) {
      const sources = { bankSeen, packSeen, pack };
      requireUsablePack(wishes, sources);
      const shared = { pack: pack?.name ?? null, relayed };
      if (mode === 'night') return { ...(await nightOptions(tx, id, wishes, sources)), ...shared };
      return { mode, questions: await drawShow(tx, id, sources), ...shared };
    },
  });
}

import { GAMES, type TypesOf } from '@parlor/core/internal';
import { and, eq } from 'drizzle-orm';
import type { Action } from '../engine/engine.ts';
import { Problem } from '../engine/problem.ts';
import { readNothing } from '../engine/transact.ts';
import { type SeedChoice, takeSeeds } from '../fair/seeds.ts';
import { isGameIn, selectGames } from '../games/rows.ts';
import { GameRunner, type Shown } from '../games/runner.ts';
import { stateOf } from '../games/steps.ts';
import { games } from '../games/tables.ts';
import { selectWallet } from '../wallet/owner.ts';

type Duel = Shown<TypesOf<'duel'>>;

interface Challenge extends SeedChoice {
  readonly bet: number | string;
  /** The outside id of who is challenged. */
  readonly against?: string | undefined;
  readonly againstName?: string | undefined;
}

export const duels = new GameRunner('duel', GAMES.duel);

export function challenge(
  action: Action,
  { bet, against, againstName, ...choice }: Challenge,
): Promise<Duel> {
  if (against === undefined) {
    return duels.start(action, {
      read: readNothing,
      options: (tx) => ({ bet, against: null, seeds: takeSeeds(tx, choice) }),
    });
  }
  const other = { room: action.actor.room, player: against, name: againstName };
  return duels.start(action, {
    read: (db) => [selectWallet(db, other)],
    options(tx, [[stored]]) {
      // A game names its players by their wallets, so one who has never played here gets theirs
      // now.
      const { wallet } = tx.accountOf(other, stored, { creditOnly: false });
      return { bet, against: wallet.id, seeds: takeSeeds(tx, choice) };
    },
  });
}

export function rematch(action: Action, id: string, choice: SeedChoice): Promise<Duel> {
  return duels.start(action, {
    read: (db, actor) => [selectGames(db, and(isGameIn(actor, id), eq(games.kind, 'duel')))],
    options(tx, [[last]]) {
      if (!last) throw new Problem('not-found', 'There is no such game here.');
      return { rematchOf: stateOf(GAMES.duel, last, tx.season), seeds: takeSeeds(tx, choice) };
    },
  });
}

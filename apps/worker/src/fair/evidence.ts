import { type Evidence, GAME_KINDS, type GameKind, gameOf } from '@parlor/core/internal';
import { inArray, sql } from 'drizzle-orm';
import type { Action } from '../engine/engine.ts';
import { transact } from '../engine/transact.ts';
import { selectGames } from '../games/rows.ts';
import { LATEST } from '../games/states.ts';
import { stateOf } from '../games/steps.ts';
import { games } from '../games/tables.ts';
import { isWalletOf } from '../wallet/owner.ts';

type GameEvidence = Evidence & { id: string; kind: GameKind };

/** What it takes to check the player's last game of each kind that has dice. */
export function lastEvidence(action: Action): Promise<GameEvidence[]> {
  const latest = sql`(SELECT value FROM wallets, json_each(states, ${`$.${LATEST.name}`}) WHERE ${isWalletOf(action.actor)})`;
  return transact(action, {
    read: (db) => [selectGames(db, inArray(games.id, latest))],
    decide(tx, [rows]) {
      const inOrder = GAME_KINDS.flatMap((kind) => rows.filter((row) => row.kind === kind));
      return inOrder.flatMap((row) => {
        const rules = gameOf(row.kind);
        if (!rules.evidence) return [];
        const viewer = {
          ...tx.context,
          ballots: row.ballots,
          tally: undefined,
          nameOf: () => 'Player',
        };
        const view = rules.view(stateOf(rules, row, tx.season), viewer);
        // A player who left a table before it began may no longer look at it.
        return view.ok ? [{ id: row.id, kind: row.kind, ...rules.evidence(view.value) }] : [];
      });
    },
  });
}

import { type Evidence, GAME_KINDS, type GameKind, gameOf } from '@parlor/core/internal';
import { and, eq, inArray, type SQL, sql } from 'drizzle-orm';
import type { Action, Actor } from '../engine/engine.ts';
import { transact } from '../engine/transact.ts';
import { selectGames } from '../games/rows.ts';
import { LATEST, PREVIOUS } from '../games/states.ts';
import { stateOf } from '../games/steps.ts';
import { games } from '../games/tables.ts';
import { isWalletOf } from '../wallet/owner.ts';

type GameEvidence = Evidence & { id: string; kind: GameKind };

function idsIn({ name }: { name: string }, actor: Actor): SQL {
  return sql`(SELECT value FROM wallets, json_each(states, ${`$.${name}`}) WHERE ${isWalletOf(actor)})`;
}

/**
 * What it takes to check the player's last game of each kind that has dice. While a rematch waits,
 * that is the game which has just ended.
 */
export function lastEvidence(action: Action): Promise<GameEvidence[]> {
  return transact(action, {
    read: (db, actor) => [
      selectGames(db, inArray(games.id, idsIn(LATEST, actor))),
      selectGames(db, and(inArray(games.id, idsIn(PREVIOUS, actor)), eq(games.status, 'over'))),
    ],
    decide(tx, [latest, previous]) {
      const rows = latest.map((row) => {
        const ended = previous.find(({ kind }) => kind === row.kind);
        return row.status !== 'over' && ended ? ended : row;
      });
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

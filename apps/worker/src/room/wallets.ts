import { LIMITS, shownName } from '@parlor/core/internal';
import { and, eq, gt, sql } from 'drizzle-orm';
import { isPresentIn } from '../clubs/membership.ts';
import type { Action } from '../engine/engine.ts';
import { transact } from '../engine/transact.ts';
import { wallets } from '../wallet/tables.ts';

interface Listed {
  wallets: { player: string; name: string; balance: number }[];
  next: string | null;
}

interface Query {
  readonly search?: string | undefined;
  readonly cursor?: string | undefined;
}

/** A page of the room's wallets. One that has not been used this season shows what it opens with. */
export function listWallets(action: Action, { search = '', cursor = '' }: Query): Promise<Listed> {
  const { room } = action.actor;
  const matches = sql`instr(lower(coalesce(${wallets.name}, '')), lower(${search})) > 0`;
  const { id, player, name, balance, season } = wallets;
  return transact(action, {
    read: (db) => [
      db
        .select({ id, player, name, balance, season })
        .from(wallets)
        .where(and(eq(wallets.room, room), gt(wallets.id, cursor), matches, isPresentIn(room)))
        .orderBy(wallets.id)
        .limit(LIMITS.listedWallets + 1),
    ],
    decide(tx, [rows]) {
      const page = rows.slice(0, LIMITS.listedWallets);
      const listed = page.flatMap((row) => {
        if (row.player === null) return [];
        const balance = row.season === tx.season ? row.balance : tx.settings.openingBalance;
        return [{ player: row.player, name: shownName(row.name), balance }];
      });
      const last = rows.length > page.length ? page.at(-1) : undefined;
      return { wallets: listed, next: last?.id ?? null };
    },
  });
}

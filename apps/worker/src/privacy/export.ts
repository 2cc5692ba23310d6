import { commitmentOf } from '@parlor/core/internal';
import { and, eq, inArray } from 'drizzle-orm';
import { connect, type Database, retrying } from '../books/database.ts';
import { bowled, games, ledger, results, seats, seen, wallets } from '../books/schema.ts';
import { HOSTS } from '../games/hosts.ts';
import type { Call } from '../http/env.ts';
import { timeOf } from '../http/routes.ts';
import { viewEntry } from '../wallet/wallet.ts';

export const walletIdsOf = (db: Database, player: string) =>
  db.select({ id: wallets.id }).from(wallets).where(eq(wallets.player, player));

/** By way of the player's rooms, since the table is keyed by room. */
export function isBowledBy(db: Database, player: string) {
  const rooms = db.select({ room: wallets.room }).from(wallets).where(eq(wallets.player, player));
  return and(inArray(bowled.room, rooms), inArray(bowled.wallet, walletIdsOf(db, player)));
}

/** All that is stored about the caller. Games go through their views, so no secret or answer gets out early. */
export async function exportPlayer(c: Call) {
  const db = connect(c.env.DB);
  const { player } = c.var.caller;
  const ids = walletIdsOf(db, player);
  const [own, entries, played, boards, asked, saved] = await retrying(() =>
    db.batch([
      db.select().from(wallets).where(eq(wallets.player, player)),
      db.select().from(ledger).where(inArray(ledger.wallet, ids)),
      db
        .select({ wallet: seats.wallet, row: games })
        .from(seats)
        .crossJoin(games)
        .where(and(inArray(seats.wallet, ids), eq(games.id, seats.game))),
      db.select().from(results).where(inArray(results.wallet, ids)),
      db.select().from(seen).where(inArray(seen.wallet, ids)),
      db.select().from(bowled).where(isBowledBy(db, player)),
    ]),
  );
  const rooms = own.map(
    ({ id, room, name, season, balance, secret, nextSeed, dailyOn, paidShows }) => {
      const mine = <Row extends { wallet: string | null }>(rows: Row[]): Row[] =>
        rows.filter(({ wallet }) => wallet === id);
      return {
        room,
        name,
        season,
        balance,
        nextCommitment: commitmentOf(secret),
        nextSeed,
        dailyOn,
        paidShows,
        ledger: mine(entries).map((entry) => viewEntry(entry)),
        games: mine(played).map(({ row }) => ({
          id: row.id,
          kind: row.kind,
          startedAt: timeOf(row.startedAt),
          ...HOSTS[row.kind].viewAs(row, id),
        })),
        results: mine(boards).map(({ kind, season, played, won, score }) => ({
          kind,
          season,
          played,
          won,
          score,
        })),
        // A count, since the ids would name the questions that an open show has still to ask.
        questionsSeen: mine(asked).reduce((sum, { questions }) => sum + questions.length, 0),
        bowling: mine(saved).map(({ date, sheet, rules, total }) => ({
          date,
          sheet,
          rules,
          total,
        })),
      };
    },
  );
  return { player, rooms };
}

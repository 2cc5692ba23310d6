import { DEFAULT_SETTINGS, GAME_KINDS, gameOf } from '@parlor/core/internal';
import { and, eq, getTableColumns, gt, inArray, lt, sql } from 'drizzle-orm';
import type { ExportList, PersonalData } from '../engine/personal-data.ts';
import { timeOf } from '../engine/time.ts';
import type { Wallet } from '../wallet/tables.ts';
import { tallyOf } from './states.ts';
import { stateOf } from './steps.ts';
import { type GameRow, games, openSeats, seats } from './tables.ts';

/**
 * A page stops at this many characters of states, since a large party's is a thousand times a
 * round's.
 */
const PAGE_CHARACTERS = 1_000_000;
const PAGE_GAMES = 500;

/** A game goes through its view, so that no secret or answer gets out early. */
function viewAs(row: GameRow, wallet: Wallet): object {
  const rules = gameOf(row.kind);
  const state = stateOf(rules, row, row.season);
  const view = rules.view(state, {
    player: wallet.id,
    balance: wallet.balance,
    now: row.movedAt,
    settings: DEFAULT_SETTINGS,
    ballots: row.ballots,
    tally: undefined,
    nameOf: (player) => (player === wallet.id ? 'You' : 'Player'),
  });
  const about = { id: row.id, kind: row.kind, startedAt: timeOf(row.startedAt) };
  return view.ok ? { ...about, ...view.value, status: rules.status(state) } : about;
}

const gamesList: ExportList<GameRow & { wallet: string }> = {
  name: 'games',
  async page(db, wallets, after) {
    const next = db
      .select({ wallet: seats.wallet, game: seats.game })
      .from(seats)
      .where(and(inArray(seats.wallet, wallets), after && gt(seats.game, after.id)))
      .orderBy(seats.wallet, seats.game)
      .limit(PAGE_GAMES)
      .as('next');
    const size = sql`length(${games.state}) + length(${games.ballots})`;
    const sizeBefore =
      sql<number>`sum(${size}) OVER (ORDER BY ${next.wallet}, ${next.game}) - (${size})`.as(
        'size_before',
      );
    const sized = db
      .select({ wallet: next.wallet, game: next.game, sizeBefore })
      .from(next)
      .crossJoin(games)
      .where(eq(games.id, next.game))
      .as('sized');
    const rows = await db
      .select({
        wallet: sized.wallet,
        ...getTableColumns(games),
        sizeAfter: sql<number>`${sized.sizeBefore} + ${size}`.as('size_after'),
      })
      .from(sized)
      .crossJoin(games)
      .where(and(eq(games.id, sized.game), lt(sized.sizeBefore, PAGE_CHARACTERS)))
      .orderBy(sized.wallet, sized.game);
    const isFull = (rows.at(-1)?.sizeAfter ?? 0) >= PAGE_CHARACTERS;
    return { rows, more: isFull || rows.length === PAGE_GAMES };
  },
  view: viewAs,
};

/** Erasure keeps the games themselves, which name only wallets, for their other players. */
export const gamesData: PersonalData = {
  tables: [games, seats, openSeats],
  lists: [gamesList],
  erase: (db, wallets) =>
    [seats, openSeats].map((table) => db.delete(table).where(inArray(table.wallet, wallets))),
  keptStates: GAME_KINDS.map(tallyOf),
};

import { and, gt, inArray, type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import type { Database } from '../db/database.ts';
import {
  EXPORT_PAGE,
  type ExportList,
  type PersonalData,
  pageOf,
} from '../engine/personal-data.ts';
import { wallets } from '../wallet/tables.ts';
import { bowled } from './tables.ts';

/** It goes by way of the wallets' rooms, since the table is keyed by room. */
function isSavedBy(db: Database, ids: SQLWrapper): SQL | undefined {
  const rooms = db.select({ room: wallets.room }).from(wallets).where(inArray(wallets.id, ids));
  return and(inArray(bowled.room, rooms), inArray(bowled.wallet, ids));
}

type SavedRow = Pick<typeof bowled.$inferSelect, 'id' | 'date' | 'sheet' | 'rules' | 'total'> & {
  wallet: string;
};

const bowlingList: ExportList<SavedRow> = {
  name: 'bowling',
  async page(db, ids, after) {
    const { id, date, sheet, rules, total } = bowled;
    const rows = await db
      .select({ wallet: sql<string>`${bowled.wallet}`.as('wallet'), id, date, sheet, rules, total })
      .from(bowled)
      .where(and(isSavedBy(db, ids), after && gt(bowled.id, after.id)))
      .orderBy(bowled.wallet, bowled.id)
      .limit(EXPORT_PAGE);
    return pageOf(rows);
  },
  view: ({ date, sheet, rules, total }) => ({ date, sheet, rules, total }),
};

/**
 * These are the games that a player saved themselves. Those that a manager uploaded name no player.
 */
export const leagueData: PersonalData = {
  tables: [bowled],
  lists: [bowlingList],
  erase: (db, ids) => [db.delete(bowled).where(isSavedBy(db, ids))],
};

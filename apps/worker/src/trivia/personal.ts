import { inArray, sql } from 'drizzle-orm';
import type { PersonalData } from '../engine/personal-data.ts';
import { tallyOf } from '../games/states.ts';
import { seen } from './tables.ts';

export const triviaData: PersonalData = {
  tables: [seen],
  async fields(db, wallets) {
    // It is a count, since the ids would name the questions that an open show has still to ask.
    const count = sql<number>`sum(json_array_length(${seen.questions}))`.as('count');
    const rows = await db
      .select({ wallet: seen.wallet, count })
      .from(seen)
      .where(inArray(seen.wallet, wallets))
      .groupBy(seen.wallet);
    const counts = new Map(rows.map((row) => [row.wallet, row.count]));
    return (wallet) => ({
      paidShows: tallyOf('trivia').of(wallet) ?? null,
      questionsSeen: counts.get(wallet.id) ?? 0,
    });
  },
  erase: (db, wallets) => [db.delete(seen).where(inArray(seen.wallet, wallets))],
};

import { index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';

/** The first answer to each idempotency key. */
export const receipts = sqliteTable(
  'receipts',
  {
    wallet: text().notNull(),
    key: text().notNull(),
    /** A hash of the request, to tell a repeat from a reuse. */
    fingerprint: text().notNull(),
    answer: text().notNull(),
    at: integer().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.wallet, table.key] }),
    index('receipts_by_age').on(table.at),
  ],
);

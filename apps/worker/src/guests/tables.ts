import { sqliteTable, text } from 'drizzle-orm/sqlite-core';

export const guests = sqliteTable('guests', {
  tokenHash: text('token_hash').primaryKey(),
  player: text().notNull().unique(),
  name: text().notNull(),
});

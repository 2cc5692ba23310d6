import type { RoomSettings } from '@parlor/core/internal';
import { integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';

export const rooms = sqliteTable('rooms', {
  id: text().primaryKey(),
  /** Only what a manager has changed from the defaults. */
  settings: text({ mode: 'json' }).$type<Partial<RoomSettings>>().notNull(),
  version: integer().notNull().default(0),
  season: integer().notNull().default(1),
});

export type Room = typeof rooms.$inferSelect;

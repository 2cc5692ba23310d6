import { sql } from 'drizzle-orm';
import { index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';

export const clubs = sqliteTable(
  'clubs',
  {
    id: text().primaryKey(),
    name: text().notNull(),
    /** It is not hashed, since managers can ask to see it again. */
    invite: text().notNull().unique(),
    /** A deleted club has no members. The scheduled job clears out the rest of its room. */
    deletedAt: integer('deleted_at'),
  },
  (table) => [
    index('clubs_deleted').on(table.deletedAt).where(sql`${table.deletedAt} IS NOT NULL`),
  ],
);

/** One who is `removed` cannot come back by the same invitation. */
export type Role = 'founder' | 'manager' | 'member' | 'removed';

export const clubMembers = sqliteTable(
  'club_members',
  {
    club: text().notNull(),
    player: text().notNull(),
    role: text().$type<Role>().notNull(),
    joinedAt: integer('joined_at').notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.club, table.player] }),
    index('club_members_by_player').on(table.player),
  ],
);

export type Club = typeof clubs.$inferSelect;

import type { BowlingRules, Chances } from '@parlor/core/internal';
import { integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';

/** A league's games. One that a later upload replaced stays, so that the upload can be undone. */
export const bowled = sqliteTable(
  'bowled',
  {
    room: text().notNull(),
    /** The same for the same game, however often it is saved. */
    id: text().notNull(),
    /** Empty for a game that its bowler saved. */
    upload: text().notNull(),
    /** The upload that took its place, or `removed`. Null while it counts. */
    replacedBy: text('replaced_by'),
    /** One of these two says who bowled it: a player, or a name from a file. */
    wallet: text(),
    bowler: text(),
    date: text(),
    number: integer(),
    total: integer().notNull(),
    sheet: text(),
    rules: text().$type<BowlingRules>(),
    chances: text({ mode: 'json' }).$type<Chances>(),
    savedAt: integer('saved_at').notNull(),
  },
  (table) => [primaryKey({ columns: [table.room, table.id, table.upload] })],
);

export const uploads = sqliteTable(
  'uploads',
  {
    room: text().notNull(),
    id: text().notNull(),
    name: text().notNull(),
    /** A hash of the file, by which it is known again under another name. */
    digest: text().notNull(),
    games: integer().notNull(),
    at: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.room, table.id] })],
);

import type { Answers } from '@parlor/files';
import { integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';

/** What a room's managers have answered about files with the same headings. */
export const fileAnswers = sqliteTable(
  'file_answers',
  {
    room: text().notNull(),
    /** A hash of the file's kind and its headings. */
    layout: text().notNull(),
    answers: text({ mode: 'json' }).$type<Answers>().notNull(),
    at: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.room, table.layout] })],
);

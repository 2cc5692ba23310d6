import { sql } from 'drizzle-orm';
import {
  index,
  integer,
  primaryKey,
  sqliteTable,
  text,
  uniqueIndex,
} from 'drizzle-orm/sqlite-core';

/** The codes in links that let a browser in, as a player in Discord or as a guest. */
export const signInCodes = sqliteTable(
  'sign_in_codes',
  {
    player: text().notNull(),
    room: text().notNull(),
    hash: text().notNull(),
    /** With the code and the key that spends it, this makes the token. */
    salt: text().notNull(),
    /** What to call the room, such as the channel in which the link was asked for. */
    label: text(),
    manager: integer({ mode: 'boolean' }).notNull(),
    /** A hash of the token that it was spent on. */
    spentOn: text('spent_on'),
    /** Null for a guest's recovery link, which works any number of times. */
    expiresAt: integer('expires_at'),
  },
  (table) => [
    primaryKey({ columns: [table.player, table.room, table.hash] }),
    uniqueIndex('sign_in_codes_by_hash').on(table.hash),
    index('sign_in_codes_by_expiry').on(table.expiresAt).where(sql`${table.expiresAt} IS NOT NULL`),
  ],
);

/** The browsers that codes have let in. */
export const signIns = sqliteTable(
  'sign_ins',
  {
    player: text().notNull(),
    room: text().notNull(),
    tokenHash: text('token_hash').notNull(),
    label: text(),
    madeAt: integer('made_at').notNull(),
    managerUntil: integer('manager_until'),
    /** Null for a guest's. */
    expiresAt: integer('expires_at'),
  },
  (table) => [
    primaryKey({ columns: [table.player, table.room, table.tokenHash] }),
    uniqueIndex('sign_ins_by_token').on(table.tokenHash),
    index('sign_ins_by_expiry').on(table.expiresAt).where(sql`${table.expiresAt} IS NOT NULL`),
  ],
);

export type SignInCode = typeof signInCodes.$inferSelect;
export type SignIn = typeof signIns.$inferSelect;

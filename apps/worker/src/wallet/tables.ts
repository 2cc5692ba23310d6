import type { Reason } from '@parlor/core/internal';
import { type SQL, sql } from 'drizzle-orm';
import {
  check,
  index,
  integer,
  primaryKey,
  sqliteTable,
  text,
  uniqueIndex,
} from 'drizzle-orm/sqlite-core';

/** Whether a wallet holds a ban. A query must say it in these very words to use the index. */
export const IS_BANNED: SQL = sql`json_extract(states, '$.bannedAt') IS NOT NULL`;

/**
 * A player's outside id is here, and in the tables that let them in: guests, sign-ins and clubs'
 * members. Everything else names a wallet's own id.
 */
export const wallets = sqliteTable(
  'wallets',
  {
    id: text().primaryKey(),
    room: text().notNull(),
    player: text(),
    name: text(),
    version: integer().notNull(),
    /** The season in which the wallet last opened. 0 once its player is erased. */
    season: integer().notNull().default(1),
    balance: integer().notNull(),
    /** How many ledger entries the wallet has. */
    entries: integer().notNull(),
    /**
     * What features keep about the player, each under its own name: see `PlayerState`. A table for
     * it would cost each move two more rows written, and a version of its own.
     */
    states: text({ mode: 'json' }).$type<Readonly<Record<string, unknown>>>().notNull().default({}),
  },
  (table) => [
    uniqueIndex('wallets_by_player').on(table.player, table.room),
    index('wallets_by_room').on(table.room),
    index('wallets_by_balance').on(table.room, table.season, table.balance),
    index('wallets_banned').on(table.room, table.id).where(IS_BANNED),
    check('balance_in_range', sql`${table.balance} BETWEEN 0 AND 1000000000000000`),
  ],
);

export const ledger = sqliteTable(
  'ledger',
  {
    wallet: text().notNull(),
    /** From 1 in each wallet. */
    number: integer().notNull(),
    amount: integer().notNull(),
    /** After this entry. */
    balance: integer().notNull(),
    reason: text().$type<Reason>().notNull(),
    note: text(),
    game: text(),
    /** For a gift, the wallet on its other side. */
    other: text(),
    at: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.wallet, table.number] })],
);

export type Wallet = typeof wallets.$inferSelect;

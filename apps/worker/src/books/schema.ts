import type {
  Ballots,
  BowlingRules,
  Chances,
  GameKind,
  PaidShows,
  Question,
  Reason,
  RoomSettings,
  Status,
} from '@parlor/core/internal';
import type { Answers } from '@parlor/files';
import { sql } from 'drizzle-orm';
import {
  check,
  index,
  integer,
  primaryKey,
  sqliteTable,
  text,
  uniqueIndex,
} from 'drizzle-orm/sqlite-core';

// Times are milliseconds since 1970. There are no foreign keys: D1 cannot switch them off, so rebuilding a
// table in a migration would fail or cascade.

export const rooms = sqliteTable('rooms', {
  id: text().primaryKey(),
  /** Only what a manager has changed from the defaults. */
  settings: text({ mode: 'json' }).$type<Partial<RoomSettings>>().notNull(),
  version: integer().notNull().default(0),
  season: integer().notNull().default(1),
});

/** With `guests`, the only table that holds a player's outside id or name. Everything else names a wallet's own id. */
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
    /** For the next game with dice. */
    secret: text().notNull(),
    nextSeed: text('next_seed'),
    /** The UTC day of the last daily. */
    dailyOn: integer('daily_on'),
    paidShows: text('paid_shows', { mode: 'json' }).$type<PaidShows>(),
    /** The id of the last game of each kind that the player sat down to. */
    latest: text({ mode: 'json' }).$type<Partial<Record<GameKind, string>>>().notNull(),
  },
  (table) => [
    uniqueIndex('wallets_by_player').on(table.player, table.room),
    index('wallets_by_room').on(table.room),
    index('wallets_by_balance').on(table.room, table.season, table.balance),
    check('balance_in_range', sql`${table.balance} BETWEEN 0 AND 1000000000000000`),
  ],
);

export const guests = sqliteTable('guests', {
  tokenHash: text('token_hash').primaryKey(),
  player: text().notNull().unique(),
  name: text().notNull(),
});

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

export const games = sqliteTable(
  'games',
  {
    id: text().primaryKey(),
    room: text().notNull(),
    kind: text().$type<GameKind>().notNull(),
    version: integer().notNull(),
    status: text().$type<Status>().notNull(),
    format: integer().notNull(),
    /** JSON, whose shape is given by `kind` and `format`. */
    state: text().notNull(),
    /** The wallets of those who sit at it. */
    players: text({ mode: 'json' }).$type<string[]>().notNull().default([]),
    ballots: text({ mode: 'json' }).$type<Ballots>().notNull().default({}),
    startedAt: integer('started_at').notNull(),
    movedAt: integer('moved_at').notNull(),
    season: integer().notNull().default(1),
  },
  (table) => [index('games_unfinished').on(table.movedAt).where(sql`${table.status} != 'over'`)],
);

/** Who has played in which game. */
export const seats = sqliteTable(
  'seats',
  { wallet: text().notNull(), game: text().notNull() },
  (table) => [primaryKey({ columns: [table.wallet, table.game] })],
);

/** Each player's finished games of one kind, summed up for the leaderboard. */
export const results = sqliteTable(
  'results',
  {
    wallet: text().notNull(),
    kind: text().$type<GameKind>().notNull(),
    season: integer().notNull(),
    room: text().notNull(),
    played: integer().notNull(),
    won: integer().notNull(),
    score: integer().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.wallet, table.kind, table.season] }),
    index('results_by_score').on(table.room, table.season, table.kind, table.score),
  ],
);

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

/** The questions that a player has been asked, from the bank or from one pack. */
export const seen = sqliteTable(
  'seen',
  {
    wallet: text().notNull(),
    source: text().notNull(),
    questions: text({ mode: 'json' }).$type<string[]>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.wallet, table.source] })],
);

export const packs = sqliteTable(
  'packs',
  {
    room: text().notNull(),
    /** The name, however it is typed. */
    key: text().notNull(),
    name: text().notNull(),
    /** New with each import. */
    id: text().notNull(),
    size: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.room, table.key] })],
);

export const packQuestions = sqliteTable(
  'pack_questions',
  {
    pack: text().notNull(),
    number: integer().notNull(),
    question: text({ mode: 'json' }).$type<Question>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.pack, table.number] })],
);

export type Room = typeof rooms.$inferSelect;
export type Wallet = typeof wallets.$inferSelect;
export type GameRow = typeof games.$inferSelect;

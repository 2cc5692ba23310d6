import type { D1Database } from '@cloudflare/workers-types';
import { type SQL, sql } from 'drizzle-orm';
import { type DrizzleD1Database, drizzle } from 'drizzle-orm/d1';
import type { SQLiteColumn } from 'drizzle-orm/sqlite-core';

export type Database = DrizzleD1Database & { readonly $client: D1Database };

const connections = new WeakMap<D1Database, Database>();

/** Kept, because Drizzle learns the tables anew for each connection. */
export function connect(binding: D1Database): Database {
  const db = connections.get(binding) ?? drizzle(binding);
  connections.set(binding, db);
  return db;
}

/**
 * The next version, provided that the row is still as it was read. An UPDATE whose WHERE matches
 * nothing does not fail a batch, but this does: it gives NULL to a NOT NULL column.
 */
export function nextVersion(column: SQLiteColumn, read: number): SQL {
  return sql`CASE WHEN ${column} = ${read} THEN ${column} + 1 END`;
}

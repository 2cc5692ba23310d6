import type { D1Database } from '@cloudflare/workers-types';
import { LIMITS } from '@parlor/core/internal';
import { type SQL, sql } from 'drizzle-orm';
import type { BatchItem } from 'drizzle-orm/batch';
import { type DrizzleD1Database, drizzle } from 'drizzle-orm/d1';
import type { SQLiteColumn } from 'drizzle-orm/sqlite-core';
import { Problem } from '../http/problem.ts';

export type Database = DrizzleD1Database & { readonly $client: D1Database };
export type Read = BatchItem<'sqlite'>;

const connections = new WeakMap<D1Database, Database>();

/** Kept, because Drizzle learns the tables anew for each connection. */
export function connect(binding: D1Database): Database {
  const db = connections.get(binding) ?? drizzle(binding);
  connections.set(binding, db);
  return db;
}

/**
 * The next version, provided that the row is still as it was read. An UPDATE whose WHERE matches nothing does
 * not fail a batch, but this does: it gives NULL to a NOT NULL column.
 */
export function nextVersion(column: SQLiteColumn, read: number): SQL {
  return sql`CASE WHEN ${column} = ${read} THEN ${column} + 1 END`;
}

const LOST_RACE = /constraint failed/;
/** After one of these, the write may or may not have happened. */
const PASSING =
  /Network connection lost|caused object to be reset|reset because its code was updated|transient issue|is overloaded/;

/** What the database itself said. Drizzle's wrapping lists the query's values, which a player may have chosen. */
export function databaseMessage(error: unknown): string {
  if (!(error instanceof Error)) return '';
  return error.cause instanceof Error ? databaseMessage(error.cause) : error.message;
}

/** Runs an attempt again when it loses a race or D1 stumbles. Each attempt must read afresh. */
export async function retrying<Value>(attempt: () => Promise<Value>): Promise<Value> {
  for (let tried = 1; ; tried++) {
    try {
      return await attempt();
    } catch (error) {
      if (error instanceof Problem) throw error;
      const passing = PASSING.test(databaseMessage(error));
      if (!passing && !LOST_RACE.test(databaseMessage(error))) throw error;
      if (tried === LIMITS.attempts) {
        throw passing
          ? new Problem('unavailable', 'The database is not answering. Try again in a moment.')
          : new Problem(
              'busy',
              'Too much is happening at once, so nothing was changed. Try again.',
            );
      }
      await new Promise((resolve) =>
        setTimeout(resolve, Math.random() * Math.min(4 * 2 ** tried, 250)),
      );
    }
  }
}

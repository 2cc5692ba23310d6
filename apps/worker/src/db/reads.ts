import { type Column, getTableColumns, getTableName, type SQL, sql } from 'drizzle-orm';
import type { SQLiteTable } from 'drizzle-orm/sqlite-core';

/** D1 allows a function no more. */
const MOST_ARGUMENTS = 32;

/**
 * A table's row, or null, as a single value. Several of these fit one statement, which costs D1 and
 * Drizzle much less than a statement for each.
 */
export function rowOf<Table extends SQLiteTable>(
  table: Table,
): (where: SQL) => SQL.Aliased<Table['$inferSelect'] | null> {
  const name = getTableName(table);
  const columns: [string, Column][] = Object.entries(getTableColumns(table));
  const groups: string[] = [];
  for (let first = 0; first < columns.length; first += MOST_ARGUMENTS) {
    const names = columns
      .slice(first, first + MOST_ARGUMENTS)
      .map(([, column]) => `"${column.name}"`);
    groups.push(`json_array(${names.join(', ')})`);
  }
  const select = sql.raw(`SELECT json_array(${groups.join(', ')}) FROM "${name}"`);

  function decode(json: string): Table['$inferSelect'] | null {
    const values: unknown[] = JSON.parse(json).flat();
    const fields = columns.map(([field, column], at) => {
      const value = values[at];
      return [field, value === null ? null : column.mapFromDriverValue(value)];
    });
    return Object.fromEntries(fields);
  }
  return (where) => sql`(${select} WHERE ${where})`.mapWith(decode).as(name);
}

/** A list of ids as a subquery. It takes one parameter, where a statement may have only 100. */
export function listOf(ids: readonly string[]): SQL {
  return sql`(SELECT value FROM json_each(${JSON.stringify(ids)}))`;
}

import { getTableColumns, getTableName, type SQL, sql } from 'drizzle-orm';
import type { SQLiteTable } from 'drizzle-orm/sqlite-core';

/**
 * A table's row, or null, as a single value. Several of these fit one statement, which costs D1 and Drizzle much
 * less than a statement for each. D1 allows a function 32 arguments, so the table may have 16 columns.
 */
export function rowOf<Table extends SQLiteTable>(
  table: Table,
): (where: SQL) => SQL.Aliased<Table['$inferSelect'] | null> {
  const name = getTableName(table);
  const fields = Object.entries(getTableColumns(table)).map(
    ([field, column]) =>
      `'${field}', ${column.dataType === 'json' ? `json("${column.name}")` : `"${column.name}"`}`,
  );
  const select = sql.raw(`SELECT json_object(${fields.join(', ')}) FROM "${name}"`);
  return (where) =>
    sql`(${select} WHERE ${where})`
      .mapWith((json): Table['$inferSelect'] | null => JSON.parse(json))
      .as(name);
}

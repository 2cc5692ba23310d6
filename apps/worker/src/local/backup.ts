import type { D1Database } from '@cloudflare/workers-types';

const PAGE = 2000;
/**
 * D1 takes 100 KB in a statement, so longer text is written in pieces. As hex, a character can take
 * six bytes.
 */
const PIECE = 7000;
const STATEMENTS_IN_A_BATCH = 500;

/** These let a backup that was cut short be told from a whole one. */
const START = '-- A Parlor backup.';
const END = '-- End of the backup.';

type Row = Record<string, string | number | null>;

function literal(value: string | number | null): string {
  if (typeof value !== 'string') return String(value ?? 'NULL');
  return /\p{Cc}/u.test(value)
    ? `CAST(X'${Buffer.from(value).toString('hex')}' AS TEXT)`
    : `'${value.replaceAll("'", "''")}'`;
}

function piecesOf(value: string | number | null): (string | number | null)[] {
  return (
    (typeof value === 'string' &&
      value.length > PIECE &&
      value.match(new RegExp(`.{1,${PIECE}}`, 'gsu'))) || [value]
  );
}

const quoted = (names: readonly string[]): string => names.map((name) => `"${name}"`).join(',');

function* insertsOf(table: string, key: readonly string[], row: Row): Generator<string> {
  const fields = Object.entries(row).map(([column, value]) => ({
    column,
    pieces: piecesOf(value),
  }));
  yield `INSERT INTO "${table}" (${quoted(Object.keys(row))}) VALUES (${fields.map(({ pieces }) => literal(pieces[0] ?? null)).join(',')});`;
  const isRow = key.map((column) => `"${column}" = ${literal(row[column] ?? null)}`).join(' AND ');
  for (const { column, pieces } of fields) {
    for (const piece of pieces.slice(1)) {
      yield `UPDATE "${table}" SET "${column}" = "${column}" || ${literal(piece)} WHERE ${isRow};`;
    }
  }
}

async function* rowsOf(db: D1Database, table: string): AsyncGenerator<string> {
  const { results: columns } = await db
    .prepare(`PRAGMA table_info("${table}")`)
    .all<{ name: string; pk: number }>();
  const key = columns
    .filter(({ pk }) => pk > 0)
    .sort((a, b) => a.pk - b.pk)
    .map(({ name }) => name);
  for (let after = '', more = true; more; ) {
    const { results } = await db
      .prepare(`SELECT * FROM "${table}" ${after} ORDER BY ${quoted(key)} LIMIT ${PAGE}`)
      .all<Row>();
    for (const row of results) yield* insertsOf(table, key, row);
    after = `WHERE (${quoted(key)}) > (${key.map((column) => literal(results.at(-1)?.[column] ?? null)).join(',')})`;
    more = results.length === PAGE;
  }
}

/**
 * The database as SQL that `restore`, `wrangler d1 execute` and sqlite3 all take. Nothing may write
 * to it meanwhile.
 */
export async function* dump(db: D1Database): AsyncGenerator<string> {
  const ours = "sql IS NOT NULL AND name NOT GLOB 'sqlite_*' AND name NOT GLOB '_cf_*'";
  const { results } = await db
    .prepare(`SELECT type, name, sql FROM sqlite_master WHERE ${ours} ORDER BY type DESC, name`)
    .all<Record<'type' | 'name' | 'sql', string>>();
  yield START;
  for (const { type, name, sql } of results) {
    yield `${sql};`;
    if (type === 'table') yield* rowsOf(db, name);
  }
  yield END;
}

/** Runs a dump, ours or `wrangler d1 export`'s, in which every statement ends a line. */
export async function restore(
  db: D1Database,
  lines: AsyncIterable<string> | Iterable<string>,
): Promise<void> {
  const batch: string[] = [];
  const run = (): Promise<unknown> => db.exec(batch.splice(0).join('\n'));
  let statement = '';
  let whole = true;
  for await (const line of lines) {
    if (line === START || line === END) whole = line === END;
    if (line.startsWith('--') && statement === '') continue;
    statement += `${line} `;
    if (!line.endsWith(';')) continue;
    batch.push(statement);
    statement = '';
    if (batch.length === STATEMENTS_IN_A_BATCH) await run();
  }
  if (!whole || statement.trim() !== '') throw new Error('It breaks off before its end.');
  if (batch.length > 0) await run();
}

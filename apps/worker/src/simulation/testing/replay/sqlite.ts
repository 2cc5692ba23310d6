import loadSqlite from '@sqlite.org/sqlite-wasm';

const { capi, oo1, wasm } = await loadSqlite();

/** The C functions themselves. Their wrappers are slower, and print a warning for each lost race. */
const c = wasm.exports;

const D1_LIMITS = [
  [capi.SQLITE_LIMIT_VARIABLE_NUMBER, 100],
  [capi.SQLITE_LIMIT_COLUMN, 100],
  [capi.SQLITE_LIMIT_SQL_LENGTH, 100_000],
  [capi.SQLITE_LIMIT_FUNCTION_ARG, 32],
  [capi.SQLITE_LIMIT_COMPOUND_SELECT, 5],
];

/** An extended result code has its primary code in its low byte. */
const PRIMARY_CODE = 0xff;

function bind(statement, place, value) {
  if (value === null) return c.sqlite3_bind_null(statement, place);
  // D1 binds every number as a float.
  if (typeof value === 'number') return c.sqlite3_bind_double(statement, place, value);
  const length = Buffer.byteLength(value);
  const address = wasm.alloc(length + 1);
  Buffer.from(wasm.memory.buffer, address, length).write(value);
  return c.sqlite3_bind_text(statement, place, address, length, capi.SQLITE_WASM_DEALLOC);
}

function readColumn(statement, at) {
  const type = c.sqlite3_column_type(statement, at);
  if (type === capi.SQLITE_NULL) return null;
  if (type !== capi.SQLITE_TEXT) return c.sqlite3_column_double(statement, at);
  const address = c.sqlite3_column_text(statement, at);
  return Buffer.from(wasm.memory.buffer, address, c.sqlite3_column_bytes(statement, at)).toString();
}

/** A database in memory, with D1's limits and its wording of errors. */
export class Sqlite {
  db = new oo1.DB(':memory:');
  prepared = new Map();

  /** `rewrite` may change a statement's text before SQLite sees it. */
  constructor(rewrite = (query) => query) {
    this.rewrite = rewrite;
    this.db.exec('PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY');
    for (const [limit, most] of D1_LIMITS) capi.sqlite3_limit(this.db, limit, most);
  }

  /** Runs all of the statements, or none. */
  batch(statements) {
    this.run({ query: 'BEGIN' });
    try {
      const results = statements.map((statement) => this.run(statement));
      this.run({ query: 'COMMIT' });
      return results;
    } catch (error) {
      this.run({ query: 'ROLLBACK' });
      throw error;
    }
  }

  run({ query, values = [] }) {
    const { statement, columns, isRead } = this.prepare(query);
    if (values.length !== statement.parameterCount) {
      throw new Error('D1_ERROR: Wrong number of parameter bindings for SQL query.');
    }
    const { pointer } = statement;
    for (const [at, value] of values.entries()) bind(pointer, at + 1, value);
    const rows = [];
    let code = c.sqlite3_step(pointer);
    while (code === capi.SQLITE_ROW) {
      rows.push(columns.map((_, at) => readColumn(pointer, at)));
      code = c.sqlite3_step(pointer);
    }
    c.sqlite3_reset(pointer);
    if (code !== capi.SQLITE_DONE) throw this.errorOfD1(code);
    return { columns, rows, changes: isRead ? 0 : this.db.changes() };
  }

  prepare(query) {
    if (this.prepared.has(query)) return this.prepared.get(query);
    try {
      const statement = this.db.prepare(this.rewrite(query));
      const columns = statement.columnCount > 0 ? statement.getColumnNames() : [];
      const isRead = capi.sqlite3_stmt_readonly(statement.pointer) !== 0;
      this.prepared.set(query, { statement, columns, isRead });
      return { statement, columns, isRead };
    } catch (error) {
      throw error.resultCode ? this.errorOfD1(error.resultCode) : error;
    }
  }

  errorOfD1(resultCode) {
    const offset = capi.sqlite3_error_offset(this.db);
    const place = offset >= 0 ? ` at offset ${offset}` : '';
    const primary = capi.sqlite3_js_rc_str(resultCode & PRIMARY_CODE);
    const extended = capi.sqlite3_js_rc_str(resultCode);
    const code = extended === primary ? primary : `${primary} (extended: ${extended})`;
    const message = `${capi.sqlite3_errmsg(this.db)}${place}: ${code}`;
    return new Error(`D1_ERROR: ${message}`, { cause: new Error(message) });
  }

  close() {
    this.db.close();
  }
}

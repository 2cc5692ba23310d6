import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { D1Database } from '@cloudflare/workers-types';

// The table that wrangler keeps, so that a database can move between `parlor serve` and Cloudflare.
const RECORD = `CREATE TABLE IF NOT EXISTS d1_migrations(
  id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT UNIQUE, applied_at TIMESTAMP DEFAULT CURRENT_TIMESTAMP NOT NULL)`;

/** Applies the migrations that the database lacks, each together with its record or not at all. */
export async function migrate(db: D1Database, folder: string): Promise<void> {
  await db.prepare(RECORD).run();
  const { results } = await db.prepare('SELECT name FROM d1_migrations').all<{ name: string }>();
  const applied = results.map(({ name }) => name);
  const known = (await readdir(folder)).filter((name) => name.endsWith('.sql')).sort();
  if (applied.some((name) => !known.includes(name))) {
    throw new Error('This database was written by a newer Parlor. Upgrade Parlor to open it.');
  }
  for (const name of known.filter((name) => !applied.includes(name))) {
    const statements = (await readFile(join(folder, name), 'utf8')).split(
      '--> statement-breakpoint',
    );
    await db.batch([
      ...statements.map((statement) => db.prepare(statement)),
      db.prepare('INSERT INTO d1_migrations (name) VALUES (?)').bind(name),
    ]);
  }
}

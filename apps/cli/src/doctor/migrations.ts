import { existsSync } from 'node:fs';
import { databaseFolder, openDatabase } from '@parlor/worker/local';
import { makeWorkingCopy } from '../backup/working-copy.ts';
import { findGlibcFault } from '../glibc.ts';
import { migrationsIn, missingFrom } from '../migrations.ts';
import { reasonOf } from '../reason.ts';
import { type Finding, fault, ok, skipped } from './finding.ts';
import type { Installation } from './installation.ts';

interface MigrationLists {
  readonly applied: readonly string[];
  readonly expected: readonly string[];
}

/** The doctor is built into the same folder as the migrations. */
const ownMigrations = (): string[] => migrationsIn(import.meta.dirname);

/** For an API that is running. One that gives no lists is of a version before it could. */
export function checkMigrations(
  lists: MigrationLists | undefined,
  { kind }: Installation,
): Finding {
  const update =
    kind === 'local'
      ? 'Start `parlor serve` again.'
      : 'Run `npm run deploy`, or start the API again if it is a `parlor serve`.';
  const olderApi = fault(`The API is older than this version of Parlor. ${update}`);
  if (!lists) return olderApi;

  const { applied, expected } = lists;
  const [unknown] = missingFrom(expected, applied);
  if (unknown) {
    return fault(`The database has ${unknown}, from a newer Parlor than the API. Upgrade the API.`);
  }
  const pending = missingFrom(applied, expected);
  if (pending.length > 0) {
    return fault(`The database lacks ${pending.length}, from ${pending[0]} on. ${update}`);
  }
  if (missingFrom(expected, ownMigrations()).length > 0) return olderApi;
  return ok(`All ${expected.length} are applied.`);
}

async function readApplied(dataDir: string): Promise<string[]> {
  const miniflare = openDatabase(dataDir, { onLog: () => undefined });
  try {
    const db = await miniflare.getD1Database('DB');
    const columns = await db.prepare('PRAGMA table_info(d1_migrations)').all();
    if (columns.results.length === 0) return [];
    const { results } = await db.prepare('SELECT name FROM d1_migrations').all<{ name: string }>();
    return results.map(({ name }) => name);
  } finally {
    await miniflare.dispose();
  }
}

/** For a `parlor serve` that is stopped. It reads a copy, since workerd writes to what it opens. */
export async function checkStoredMigrations(dataDir: string): Promise<Finding> {
  if (!existsSync(databaseFolder(dataDir))) {
    return ok(`There is no database in ${dataDir} yet. \`parlor serve\` will make one.`);
  }
  if (findGlibcFault()) return skipped('Reading the database takes workerd, which needs glibc.');

  let copy: string;
  try {
    copy = await makeWorkingCopy(dataDir);
  } catch (error) {
    return skipped(reasonOf(error));
  }
  let applied: string[];
  try {
    applied = await readApplied(copy);
  } catch (error) {
    return fault(
      `The database cannot be read (${reasonOf(error)}). Move ${databaseFolder(dataDir)} away, and run \`parlor restore\` on a backup.`,
    );
  }

  const [unknown] = missingFrom(ownMigrations(), applied);
  if (unknown) return fault(`The database has ${unknown}, from a newer Parlor. Upgrade Parlor.`);
  const pending = missingFrom(applied, ownMigrations());
  if (pending.length > 0) return ok(`\`parlor serve\` will apply ${pending.length} as it starts.`);
  return ok(`All ${applied.length} are applied.`);
}

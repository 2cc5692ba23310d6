import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, open, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { databaseFolder, dump, migrate, openDatabase, restore } from '@parlor/worker/local';
import { holdDataDir } from '../data-dir.ts';
import { readSettings } from '../settings.ts';

type Database = Parameters<typeof dump>[0];

async function withDatabase(dataDir: string, use: (db: Database) => Promise<void>): Promise<void> {
  const miniflare = openDatabase(dataDir);
  try {
    await use(await miniflare.getD1Database('DB'));
  } finally {
    await miniflare.dispose();
  }
}

async function* asLines(statements: AsyncIterable<string>): AsyncGenerator<string> {
  for await (const statement of statements) yield `${statement}\n`;
}

export async function backUp(file: string): Promise<void> {
  const { dataDir } = readSettings();
  if (!existsSync(databaseFolder(dataDir))) throw new Error(`There is no database in ${dataDir}.`);
  await holdDataDir(dataDir);
  // An earlier backup of this name stays until the new one is whole. It holds the dice's secrets, hence the mode.
  await withDatabase(dataDir, (db) => writeFile(`${file}.part`, asLines(dump(db)), { mode: 0o600 }));
  await rename(`${file}.part`, file);
  console.log(`Backed up to ${file}`);
}

export async function restoreFrom(file: string): Promise<void> {
  const { dataDir } = readSettings();
  if (!existsSync(file)) throw new Error(`There is no file ${file}.`);
  if (existsSync(databaseFolder(dataDir))) {
    throw new Error(
      `There is already a database. Move ${databaseFolder(dataDir)} away, or set another PARLOR_DATA_DIR.`,
    );
  }
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  const trial = await mkdtemp(join(dataDir, 'restoring-'));
  try {
    await withDatabase(trial, async (db) => {
      await restore(db, (await open(file)).readLines());
      await db.prepare('SELECT id FROM wallets LIMIT 1').run();
      await migrate(db, join(import.meta.dirname, 'migrations'));
    });
    await rename(databaseFolder(trial), databaseFolder(dataDir));
  } catch (error) {
    const cause = error instanceof Error ? error.message.split('\n')[0]?.slice(0, 120) : error;
    throw new Error(`${file} is not a whole Parlor backup, so nothing was restored. ${cause}`);
  } finally {
    await rm(trial, { recursive: true, force: true });
  }
  console.log(`Restored into ${dataDir}`);
}

import { afterAll, expect, test } from 'vitest';
import { openParlor } from '../testing/parlor.ts';
import { d1Over } from './testing/replay/d1.ts';
import { Sqlite } from './testing/replay/sqlite.ts';

const parlor = await openParlor();
const real = await parlor.miniflare.getD1Database('DB');
const sqlite = new Sqlite();
const standIn = d1Over(async (statements) => sqlite.batch(statements));

for (const db of [real, standIn]) {
  await db
    .prepare('CREATE TABLE jars (id TEXT PRIMARY KEY, coins INTEGER NOT NULL CHECK (coins >= 0))')
    .run();
}

afterAll(async () => {
  sqlite.close();
  await parlor.close();
});

const put = (db, id, coins) => db.prepare('INSERT INTO jars VALUES (?, ?)').bind(id, coins);

function selectAmong(db, count) {
  const values = Array(count).fill(1);
  const query = `SELECT 1 IN (${values.map(() => '?')})`;
  return db
    .prepare(query)
    .bind(...values)
    .raw();
}

async function outcomeOf(attempt, db) {
  try {
    return { value: await attempt(db) };
  } catch (error) {
    return { error: error.message };
  }
}

test.each([
  ['a missing value', (db) => put(db, 'empty', null).run()],
  ['a broken CHECK', (db) => put(db, 'owing', -1).run()],
  ['a key used twice', (db) => db.batch([put(db, 'twin', 1), put(db, 'twin', 2)])],
  ['101 parameters', (db) => selectAmong(db, 101)],
  ['too few parameters', (db) => db.prepare('SELECT ?, ?').bind(1).raw()],
  ['an undefined parameter', (db) => put(db, 'vague', undefined).run()],
])('the stand-in refuses %s in the words of D1', async (_, attempt) => {
  const expected = await outcomeOf(attempt, real);
  expect(expected).toHaveProperty('error');
  expect(await outcomeOf(attempt, standIn)).toEqual(expected);
});

async function halfBadBatch(db) {
  await Promise.allSettled([db.batch([put(db, 'first', 1), put(db, 'second', -1)])]);
  return db.prepare("SELECT count(*) FROM jars WHERE id = 'first'").raw();
}

test.each([
  ['100 parameters', (db) => selectAmong(db, 100)],
  ['a batch that fails halfway', halfBadBatch],
  ['numbers and text', (db) => db.prepare('SELECT typeof(?), ?, ?').bind(1, 1e15, 'é🎲').raw()],
  ['a count of changes', async (db) => (await put(db, 'counted', 1).run()).meta.changes],
])('the stand-in answers as D1 does for %s', async (_, attempt) => {
  expect(await attempt(standIn)).toEqual(await attempt(real));
});

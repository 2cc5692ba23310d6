import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { DAY_MS } from '@parlor/core/internal';
import { migrate } from '../../../local/migrate.ts';
import { chanceFrom } from '../chance.ts';
import { simulate } from '../simulate.ts';
import { clientsOf } from './clients.ts';
import { d1Over } from './d1.ts';
import { Scheduler } from './scheduler.ts';
import { serve } from './server.ts';
import { loadWorker } from './source.ts';
import { Sqlite } from './sqlite.ts';
import { orderlyCrypto, worldFrom } from './world.ts';

const MIGRATIONS = join(import.meta.dirname, '../../../../migrations');

/** Its times come from SQLite's clock, which is the real one. */
const MIGRATIONS_TABLE = 'd1_migrations';

function virtualClock(scheduler) {
  return {
    now: () => scheduler.now(),
    dayOf: (time) => Math.floor(time / DAY_MS),
    async pass(milliseconds) {
      await scheduler.travel();
      scheduler.skip(milliseconds);
    },
  };
}

function hashDatabase(sqlite, trace) {
  const query = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name != ? ORDER BY name";
  for (const [table] of sqlite.run({ query, values: [MIGRATIONS_TABLE] }).rows) {
    const { rows } = sqlite.run({ query: `SELECT * FROM "${table}"` });
    trace.update(table);
    for (const row of rows) trace.update(JSON.stringify(row));
  }
}

/** Makes each replacement in a statement, and keeps track of those that no statement has needed. */
function rewriter(replacements) {
  const unused = new Set(replacements.map(([from]) => from));
  function rewrite(query) {
    let text = query;
    for (const [from, to] of replacements) {
      if (text.includes(from)) unused.delete(from);
      text = text.replaceAll(from, to);
    }
    return text;
  }
  return { rewrite, unused };
}

/**
 * The simulation in this process. Its report has a `hash` of every answer, every log line and the
 * final database. `queries` and `modules` take a guard out of the Worker.
 */
export async function replay({ seed, operations, queries = [], modules = {} }) {
  const { rewrite, unused } = rewriter(queries);
  const sqlite = new Sqlite(rewrite);
  try {
    const direct = d1Over(async (statements) => sqlite.batch(statements));
    await migrate(direct, MIGRATIONS);

    const trace = createHash('sha256');
    const logs = [];
    const scheduler = new Scheduler(chanceFrom(`${seed}:scheduler`));
    const world = worldFrom(seed, scheduler, (line) => logs.push(line));
    const worker = await loadWorker(orderlyCrypto(), modules);
    const respond = serve({ worker, world, scheduler, sqlite });

    async function answer(request) {
      const response = await respond(request);
      trace.update(`${response.status} ${[...response.headers]} ${response.text}\n`);
      return response;
    }

    async function sql(query, ...values) {
      const statement = direct.prepare(query).bind(...values);
      return (await statement.all()).results;
    }

    const parlor = { ...clientsOf(answer), logs, sql };
    const clock = virtualClock(scheduler);
    const report = await scheduler.run(() => simulate({ parlor, clock, seed, operations }));
    if (unused.size > 0) throw new Error(`No statement holds ${[...unused].join(', or ')}`);

    for (const line of logs) trace.update(line);
    hashDatabase(sqlite, trace);
    return { ...report, hash: trace.digest('hex') };
  } finally {
    sqlite.close();
  }
}

// Runs in workerd beside the real Worker: the bare baselines, and a meter for what a request costs.
import { Hono } from 'hono';
import worker from './worker.js';

const bare = new Hono()
  .get('/bare/route', (c) => c.json({ total: 196 }))
  .post('/bare/batch', async (c) => {
    const { DB } = c.env;
    const id = c.req.query('id');
    await c.req.json();
    await DB.batch([
      DB.prepare('UPDATE bare_wallets SET balance = balance + 1 WHERE id = ?').bind(id),
      DB.prepare('INSERT INTO bare_ledger (wallet, amount) VALUES (?, 1)').bind(id),
    ]);
    return c.json({ ok: true });
  });

async function metered(request, env, context) {
  const cost = { trips: 0, written: 0, waited: 0 };
  const waitFor = async (work) => {
    const start = performance.now();
    const result = await work;
    cost.waited += performance.now() - start;
    return result;
  };
  const trip = async (work) => {
    cost.trips++;
    const result = await waitFor(work);
    for (const { meta } of [result].flat()) cost.written += meta?.rows_written ?? 0;
    return result;
  };
  const counted = (statement) => ({
    statement,
    bind: (...values) => counted(statement.bind(...values)),
    ...Object.fromEntries(
      ['all', 'raw', 'run'].map((method) => [method, () => trip(statement[method]())]),
    ),
  });
  const DB = {
    prepare: (sql) => counted(env.DB.prepare(sql)),
    batch: (list) => trip(env.DB.batch(list.map(({ statement }) => statement))),
  };
  const ASSETS = { fetch: (...args) => waitFor(env.ASSETS.fetch(...args)) };

  const start = performance.now();
  const response = await worker.fetch(request, { ...env, DB, ASSETS }, context);
  response.headers.set(
    'Cost',
    JSON.stringify({ ...cost, busy: performance.now() - start - cost.waited }),
  );
  return response;
}

export default {
  fetch(request, env, context) {
    if (request.url.includes('/bare/')) return bare.fetch(request, env, context);
    return request.headers.has('Meter')
      ? metered(request, env, context)
      : worker.fetch(request, env, context);
  },
};

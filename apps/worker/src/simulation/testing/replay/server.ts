import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SERVICE_KEY } from '../../../testing/parlor.ts';
import { FaultPlan } from '../fault-plan.js';
import { SWEEP } from '../wrapper.ts';
import { d1Over } from './d1.ts';

const ASSETS_FOLDER = join(import.meta.dirname, '../../../../dist/assets');

const ASSETS = {
  fetch: async (url) => new Response(readFileSync(join(ASSETS_FOLDER, new URL(url).pathname))),
};

/** Answers requests as entry.js does in workerd, with the scheduler between Worker and database. */
export function serve({ worker, world, scheduler, sqlite }) {
  // Each request needs a binding with its own faults. They are used again, as Drizzle is slow to
  // learn a new one.
  const idle = [];
  let requests = 0;

  async function roundTrip(statements) {
    await scheduler.travel();
    try {
      return sqlite.batch(statements);
    } finally {
      await scheduler.travel();
    }
  }

  function connect() {
    const connection = { plan: undefined };
    const send = (statements) => connection.plan.trip(statements, () => roundTrip(statements));
    connection.env = {
      DB: d1Over(send),
      ASSETS,
      WORLD: world,
      PARLOR_SERVICE_KEY: SERVICE_KEY,
      PARLOR_RATE_LIMIT: 'off',
    };
    return connection;
  }

  async function respond(request, env) {
    if (!request.url.endsWith(SWEEP)) return worker.fetch(request, env);
    await worker.scheduled({}, env);
    return Response.json({});
  }

  return async (request) => {
    const connection = idle.pop() ?? connect();
    const plan = new FaultPlan(request.headers.get('Simulation-Faults'), ++requests);
    connection.plan = plan;
    const response = await respond(request, connection.env);
    const text = await response.text();
    idle.push(connection);

    const { status, headers } = response;
    headers.set('Simulation-Faults', plan.met.join());
    const isJson = headers.get('Content-Type')?.includes('json');
    return { status, headers, text, body: isJson ? JSON.parse(text) : undefined };
  };
}

import worker from './worker.js';

const OPTIONS = {};

if (OPTIONS.sameLuck) {
  let state = 1;
  const nextByte = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state % 256;
  };
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    bytes.set(bytes.map(nextByte));
    return array;
  };
}

const PASSING_ERRORS = [
  'Network connection lost.',
  'D1 DB reset because its code was updated.',
  'Internal error in D1 DB storage caused object to be reset.',
  'Cannot resolve D1 DB due to transient issue on remote node.',
  'D1 DB is overloaded. Requests queued for too long.',
];
let thrown = 0;

/** The real D1, which fails where the request asks it to and counts the rows that it reads. */
function wrap(db, faults, tally) {
  function fail() {
    tally.faults.push(faults.shift());
    throw new Error(`D1_ERROR: ${PASSING_ERRORS[thrown++ % PASSING_ERRORS.length]}`);
  }

  async function batch(statements) {
    const writes = statements.some(({ query }) => !/^\s*select/i.test(query));
    const send = () => db.batch(statements.map(({ real }) => real));
    if (faults[0] === 'read' || (writes && faults[0] === 'before')) fail();
    if (writes && faults[0] === 'after') await send().then(fail, fail);
    const results = await send();
    for (const { meta } of results) tally.rows += meta.rows_read;
    return results;
  }

  function statement(query, real) {
    const all = async () => (await batch([{ query, real }]))[0];
    const bind = (...values) => statement(query, real.bind(...values));
    // D1's own raw() gives no count of rows.
    return {
      query,
      real,
      bind,
      all,
      run: all,
      raw: async () => (await all()).results.map(Object.values),
    };
  }

  const rewritten = (query) =>
    OPTIONS.queries.reduce((text, [from, to]) => text.replaceAll(from, to), query);
  return { batch, prepare: (query) => statement(query, db.prepare(rewritten(query))) };
}

export default {
  async fetch(request, real, context) {
    const tally = { rows: 0, faults: [] };
    const env = {
      ...real,
      DB: wrap(real.DB, request.headers.get('Simulation-Faults')?.split(',') ?? [], tally),
    };
    const answer = request.url.endsWith('/simulation/sweep')
      ? await worker.scheduled({}, env).then(() => Response.json({}))
      : await worker.fetch(request, env, context);
    // A streamed answer goes on reading rows until its end.
    const response = new Response(answer.body && (await answer.arrayBuffer()), answer);
    response.headers.set('Simulation-Rows-Read', tally.rows);
    response.headers.set('Simulation-Faults', tally.faults.join());
    return response;
  },
};

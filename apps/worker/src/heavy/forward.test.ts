import { LIMITS } from '@parlor/core/internal';
import { expect, test } from 'vitest';
import { refusal, times, useParlor } from '../testing/use-parlor.ts';

const parlor = useParlor();

// The real objects, behind a binding that says which one was called, or fails as it is told to.
const entry = `
  import worker from './worker.js';
  export * from './worker.js';
  export default {
    async fetch(request, env, context) {
      const called = [];
      const error = request.headers.get('Object-Error');
      const HEAVY_WORK = {
        idFromName: (name) => env.HEAVY_WORK.idFromName(name),
        get(id) {
          called.push(id);
          return error ? { fetch: () => Promise.reject(new Error(error)) } : env.HEAVY_WORK.get(id);
        },
      };
      const response = await worker.fetch(request, { ...env, HEAVY_WORK }, context);
      if (called.length > 0) response.headers.set('Object', called.join());
      return response;
    },
  };`;
const watched = useParlor({ entry, forwardBehindEntry: true, rateLimit: true, dailyChanges: '3' });

const objectOf = ({ headers }) => headers.get('Object');
const SHOWS = '/v1/trivia/shows';
const BATCH = '/v1/bowling/batch';

test("a heavy route is answered by its caller's own object, and a light one by none", async () => {
  const [ada, bob] = [watched.player(), watched.player()];
  const scored = await ada.post(BATCH, 'XXXXXXXXXXXX');
  expect(scored.body.games).toMatchObject([{ total: 300 }]);
  expect(scored.headers.get('Access-Control-Allow-Origin')).toBe('*');
  expect(objectOf(scored)).toMatch(/^[\da-f]{64}$/);
  expect(objectOf(await ada.get('/v1/me'))).toBe(objectOf(scored));
  expect(objectOf(await bob.get('/v1/me'))).not.toBe(objectOf(scored));
  expect(objectOf(await ada.post('/v1/casino/rounds', { bet: 1 }))).toBeNull();
});

test('a wrong key, a guest and a body that is too big are refused before any object', async () => {
  const { token } = (await watched.post('/v1/guests', { name: 'Ada' })).body;
  const pack = '/v1/trivia/packs?name=Big';
  const answers = [
    await watched.put(pack, 'a', { Authorization: 'Bearer wrong' }),
    await watched.put(pack, 'a', { Authorization: `Bearer ${token}` }),
    await watched.player().put(pack, new Uint8Array(LIMITS.packBytes + 1)),
  ];
  expect(answers.map(refusal)).toEqual(['401 unauthorized', '403 not-yours', '413 too-big']);
  expect(answers.map(objectOf)).toEqual([null, null, null]);
});

test('a request that is forwarded is counted once', async () => {
  const from = { 'CF-Connecting-IP': '203.0.113.9' };
  const { token } = (await watched.post('/v1/guests', { name: 'Ada' }, from)).body;
  const ada = watched.as({ ...from, Authorization: `Bearer ${token}` });
  const { id } = (await ada.post('/v1/yahtzee/games')).body;
  const roll = () => ada.post(`/v1/yahtzee/games/${id}/moves`, { move: 'roll', keep: [] });
  expect((await roll()).status).toBe(200);
  const fourth = await roll();
  expect([refusal(fourth), objectOf(fourth)]).toEqual(['429 too-fast', null]);
});

test('it is logged once, under the id that its answer has', async () => {
  const { headers } = await parlor.player().get('/v1/league/standings');
  const last = (await parlor.player().get('/v1/wallet')).headers.get('X-Request-Id');
  await expect.poll(() => parlor.logs.join(), { timeout: 30_000 }).toContain(last);
  const lines = parlor.logs.filter((line) => line.includes('/v1/league/standings'));
  expect(lines.map((line) => JSON.parse(line).requestId)).toEqual([headers.get('X-Request-Id')]);
});

test.each([
  ['Exceeded allowed volume of requests in Durable Objects free tier.', /midnight UTC/, true],
  ['Durable Object exceeded its CPU time limit and was reset.', /more work/, true],
  ['Durable Object reset because its code was updated.', /in a moment/, undefined],
])('"%s" is explained', async (error, detail, lasting) => {
  const answer = await watched.player().get('/v1/me', { 'Object-Error': error });
  expect(refusal(answer)).toBe('503 unavailable');
  expect([answer.body.detail, answer.body.lasting]).toEqual([
    expect.stringMatching(detail),
    lasting,
  ]);
});

test("an isolate's first show is handed over, and is started once", async () => {
  const [ada, bob] = [watched.player(), watched.player()];
  const first = await ada.post(SHOWS, {});
  expect([first.status, objectOf(first)]).toEqual([200, expect.any(String)]);
  expect(await watched.sql('SELECT id FROM games WHERE room = ?', ada.room)).toEqual([
    { id: first.body.id },
  ]);
  expect(objectOf(await bob.post(SHOWS, {}))).toBeNull();
});

test("a crowd's party is handed over, and a small one is not", async () => {
  const host = watched.player();
  const { id } = (await host.post(SHOWS, { mode: 'party' })).body;
  await watched.sql(
    "UPDATE games SET state = json_set(state, '$.deadline', ?1), wake_at = ?1 WHERE id = ?2",
    Date.now() + 3_600_000,
    id,
  );
  const answer = (player) => player.post(`${SHOWS}/${id}/moves`, { move: 'answer', choice: 'a' });
  expect(objectOf(await answer(host))).toBeNull();
  await times(160, () => answer(watched.player(host.room)));

  const last = await answer(watched.player(host.room));
  expect([last.body.party.answered, objectOf(last)]).toEqual([162, expect.any(String)]);
  const look = await host.get(`${SHOWS}/${id}`);
  expect([look.body.party.answered, objectOf(look)]).toEqual([162, expect.any(String)]);
});

test("a room's backlog of overdue games is woken in an object", async () => {
  const ada = watched.player();
  await times(6, () => watched.player(ada.room).post('/v1/duels', { bet: 1 }));
  await watched.sql('UPDATE games SET wake_at = 1 WHERE room = ?', ada.room);
  const wallet = await ada.get('/v1/wallet');
  expect([wallet.status, objectOf(wallet)]).toEqual([200, expect.any(String)]);
});

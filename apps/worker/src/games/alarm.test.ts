import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openParlor } from '../testing/parlor.ts';

/** The Worker, with a clock that is behind, so that what it puts off is due soon. */
const behindBy = (milliseconds) => `
  import worker from './worker.js';
  export * from './worker.js';
  const WORLD = {
    now: () => Date.now() - ${milliseconds},
    randomBytes: (count) => crypto.getRandomValues(new Uint8Array(count)),
    sleep: () => scheduler.wait(1),
    log() {},
  };
  export default { fetch: (request, env, context) => worker.fetch(request, { ...env, WORLD }, context) };`;

const poll = (read) => expect.poll(read, { timeout: 60_000, interval: 200 });

test("an alarm returns a duel's stake after a restart, with no request", async () => {
  const dataDir = await mkdtemp(join(tmpdir(), 'parlor-'));
  const first = await openParlor({ dataDir, entry: behindBy(595_000) });
  await first.player().post('/v1/duels', { bet: 100 });
  const alarms = await first.miniflare.getDurableObjectNamespace('GAME_ALARMS');
  const [{ id, wake_at }] = await first.sql('SELECT id, wake_at FROM games');
  // The alarm is set after the answer. Calls to one object keep their order, so this one is later.
  await alarms.get(alarms.idFromName(id)).fetch('https://alarm.invalid/', {
    method: 'PUT',
    body: JSON.stringify({ game: id, wakeAt: wake_at }),
  });
  await first.close();

  const second = await openParlor({ dataDir });
  onTestFinished(async () => {
    await second.close();
    await rm(dataDir, { recursive: true });
  });
  await poll(() => second.sql('SELECT balance FROM wallets')).toEqual([{ balance: 500 }]);
});

test("an alarm reveals a party's answer, and a late `reveal` is still answered", async () => {
  const parlor = await openParlor({ entry: behindBy(33_000) });
  onTestFinished(() => parlor.close());
  const host = parlor.player();
  const show = (await host.post('/v1/trivia/shows', { mode: 'party' })).body;
  expect(Date.parse(show.wakeAt) - Date.parse(show.party.deadline)).toBe(5000);
  await poll(() => parlor.sql('SELECT version, wake_at FROM games')).toEqual([
    { version: 2, wake_at: null },
  ]);

  const move = (body) => host.post(`/v1/trivia/shows/${show.id}/moves`, { number: 1, ...body });
  expect((await move({ move: 'reveal' })).body).toMatchObject({ version: 2, last: { number: 1 } });
  expect((await move({ move: 'answer', choice: 'a' })).body.detail).toContain('Time is up');
});

import { connect, lastEvidence } from '@parlor/client';
import { concludeFrom, examineGame } from '@parlor/core/internal';
import { openParlor, SERVICE_KEY } from '@parlor/worker/testing';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { DIST } from '../testing/browser.ts';
import { forgetNotes, seenGames } from './notes.ts';
import { witnessed } from './witness.ts';

let parlor = null;
beforeAll(async () => {
  parlor = await openParlor({ dist: DIST });
});
afterAll(() => parlor?.close());
beforeEach(forgetNotes);

/** The API as one action of a page has it, under a key of its own. */
function pageOf({ id, room }) {
  const key = crypto.randomUUID();
  const headers = {
    Authorization: `Bearer ${SERVICE_KEY}`,
    'Parlor-Player': id,
    'Parlor-Room': room,
    'Idempotency-Key': key,
  };
  const retryPolicy = { timeout: 60_000, pauses: [] };
  return witnessed(connect({ url: parlor.url, headers, retryPolicy }), key);
}

async function conclusionFor(player) {
  const [{ id, proof, claims }] = await lastEvidence(pageOf(player));
  return concludeFrom(examineGame(proof, claims, seenGames.find(id)));
}

function twoPlayers() {
  const ada = parlor.player();
  return [ada, parlor.player(ada.room)];
}

test('a duel is fair to its challenger, who saw it start and end', async () => {
  const [ada, bob] = twoPlayers();
  const { id } = await pageOf(ada).startDuel({ bet: 5 });
  await bob.post(`/v1/duels/${id}/moves`, { move: 'accept' });
  expect(await conclusionFor(ada)).toBe('partly-checked');
  await pageOf(ada).duel(id);
  expect(await conclusionFor(ada)).toBe('fair');
});

test.each([
  ['fair', true],
  ['partly-checked', false],
])('a duel is %s to its taker if they looked at it first: %s', async (conclusion, looked) => {
  const [ada, bob] = twoPlayers();
  const { id } = (await ada.post('/v1/duels', { bet: 5 })).body;
  if (looked) await pageOf(bob).duel(id);
  await pageOf(bob).playDuel(id, { move: 'accept' });
  expect(await conclusionFor(bob)).toBe(conclusion);
});

test('a seed that was chosen before its commitment was seen proves nothing', async () => {
  const ada = parlor.player();
  await pageOf(ada).chooseSeed('early');
  await pageOf(ada).startRound({ bet: 5, play: true });
  expect(await conclusionFor(ada)).toBe('partly-checked');
});

async function beginAndEnd(host, id, watcher) {
  await host.post(`/v1/yahtzee/games/${id}/moves`, { move: 'begin' });
  await pageOf(watcher).yahtzee(id);
  await host.post(`/v1/room/games/${id}/end`);
}

test('an open table is fair to one who joins it', async () => {
  const [host, bob] = twoPlayers();
  const { id } = (await host.post('/v1/yahtzee/games', { open: true })).body;
  await pageOf(bob).yahtzee(id);
  await pageOf(bob).playYahtzee(id, { move: 'join' });
  await beginAndEnd(host, id, bob);
  expect(await conclusionFor(bob)).toBe('fair');
});

test('an open table is only partly checked for its host, whose seed came first', async () => {
  const host = parlor.player();
  const { id } = await pageOf(host).startYahtzee({ open: true });
  await beginAndEnd(host, id, host);
  expect(await conclusionFor(host)).toBe('partly-checked');
});

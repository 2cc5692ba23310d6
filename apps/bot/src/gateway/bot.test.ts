import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, expect, test } from 'vitest';
import { useStage } from '../testing/stage.ts';

const stage = useStage();
const DEFERRED = 5;
let proxy = null;

/**
 * Puts a troublesome link between the bot and the Worker. `trouble` returns false to lose the
 * answer.
 */
async function through(trouble) {
  proxy = createServer(async (request, response) => {
    const body = request.method === 'GET' ? undefined : await buffer(request);
    const answer = await fetch(stage.parlor.url + request.url, {
      method: request.method,
      headers: request.headers,
      body,
    });
    if ((await trouble(request)) === false) return response.destroy();
    response
      .writeHead(answer.status, { 'content-type': answer.headers.get('content-type') })
      .end(await answer.text());
  });
  await useProxy();
}

/** The proxy carries no WebSocket, so the bot does without its news. */
async function useProxy() {
  proxy.on('upgrade', (_, socket) => socket.destroy());
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  await stage.restart({ apiUrl: `http://127.0.0.1:${proxy.address().port}` });
}

afterEach(() => void proxy?.close().closeAllConnections());

test('the bot registers its commands and offers an invite link', () => {
  expect(stage.discord.state.commands.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['bowling', 'roll', 'wallet', 'daily']),
  );
  expect(stage.bot.inviteLink).toMatch(
    /oauth2\/authorize\?client_id=\d+&scope=bot\+applications.commands/,
  );
});

test('with a slow API the bot acknowledges first, and a refusal still ends up private', async () => {
  await through(() => sleep(3200));
  const [card, refusal] = await Promise.all(
    ['X', '99'].map((sheet) => stage.user().type('bowling', { sheet })),
  );
  expect(card).toMatchObject({ private: false, content: expect.stringContaining('**10**') });
  expect([card, refusal].map(({ exchange }) => exchange.acknowledgement.type)).toEqual([
    DEFERRED,
    DEFERRED,
  ]);
  expect(refusal).toMatchObject({ private: true, content: expect.stringContaining('18 pins') });
  await expect.poll(() => refusal.exchange.original.deleted).toBe(true);
});

test('a lost answer is asked for again under the same key, and plays one round', async () => {
  const keys = [];
  await through(
    ({ method, headers }) => method === 'GET' || keys.push(headers['idempotency-key']) > 2,
  );
  const ada = stage.user();
  const table = await ada.type('roll', { bet: '100' });
  expect(keys).toEqual(Array(3).fill(table.interactionId));
  expect(
    await stage.parlor.sql('SELECT count(*) AS rounds FROM games WHERE room = ?', ada.guild),
  ).toEqual([{ rounds: 1 }]);
});

test('a full disk is named as the cause', async () => {
  const detail = "The disk that holds Parlor's database is full.";
  proxy = createServer((_, response) => {
    response.writeHead(503, { 'content-type': 'application/problem+json' });
    response.end(JSON.stringify({ code: 'unavailable', detail }));
  });
  await useProxy();
  expect(await stage.user().type('daily')).toMatchObject({
    private: true,
    content: expect.stringContaining(detail),
  });
});

test('with the API down the player is told so', async () => {
  await through(() => false);
  const reply = await stage.user().type('wallet');
  expect(reply).toMatchObject({ private: true, content: expect.stringContaining('not answering') });
  expect(reply.exchange.acknowledgement.type).toBe(DEFERRED);
});

test('after a slow upload the bot defers first, until uploads are quick again', async () => {
  await stage.restart();
  const score = async () => (await stage.user().type('bowling', { sheet: 'X' })).exchange;
  stage.discord.state.uploadDelay = 1000;
  await score();
  // The upload is measured once its answer has reached the bot.
  await stage.user().type('help');
  expect((await score()).acknowledgement.type).toBe(DEFERRED);

  stage.discord.state.uploadDelay = 0;
  const typeOfAnswer = async () => (await score()).acknowledgement.type;
  await expect.poll(typeOfAnswer, { timeout: 60_000 }).not.toBe(DEFERRED);
});

test('a connection that Discord closes for good is reported, with the way out', async () => {
  await stage.restart();
  stage.discord.dropConnections(4004);
  expect(await stage.bot.closed).toMatch(/4004.*Reset Token/);
});

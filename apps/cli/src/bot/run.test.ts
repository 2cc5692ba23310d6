import { once } from 'node:events';
import { createServer } from 'node:http';
import { openDiscord, TOKEN, userOf } from '@parlor/bot/testing';
import { scoreSheet } from '@parlor/core';
import { openParlor, SERVICE_KEY } from '@parlor/worker/testing';
import { expect, onTestFinished, test } from 'vitest';
import { run } from '../testing/command.ts';

async function botAgainst(apiUrl, shards) {
  const discord = await openDiscord({ shards });
  onTestFinished(() => discord.close());
  const env = {
    DISCORD_TOKEN: TOKEN,
    DISCORD_API_URL: discord.url,
    PARLOR_API_URL: `${apiUrl}/`,
    PARLOR_SERVICE_KEY: SERVICE_KEY,
  };
  const bot = run(['bot'], { env });
  await bot.printed(/online/);
  return { discord, bot };
}

test('the bot runs as many shards as Discord asks for, and plays on after its connections drop', async () => {
  const parlor = await openParlor();
  onTestFinished(() => parlor.close());
  const { discord } = await botAgainst(parlor.url, 2);
  expect(discord.state.identified.toSorted()).toEqual([
    [0, 2],
    [1, 2],
  ]);
  discord.dropConnections();
  await expect.poll(() => discord.state.resumed, { timeout: 60_000 }).toBe(2);
  expect((await userOf(discord).type('wallet')).content).toContain('$500');
});

test('on SIGTERM the bot finishes the reply that is under way', async () => {
  const api = createServer();
  await once(api.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void api.close().closeAllConnections());
  const { discord, bot } = await botAgainst(`http://127.0.0.1:${api.address().port}`, 1);
  const reply = userOf(discord).type('bowling', { sheet: 'X' });
  const [, response] = await once(api, 'request');
  bot.child.kill('SIGTERM');
  setTimeout(() => response.end(JSON.stringify(scoreSheet('X').value)), 500);
  expect((await reply).files).toHaveLength(1);
  expect((await bot.ended).code).toBe(0);
});

test('without a key the bot says which setting it lacks', async () => {
  expect(await run(['bot'], { env: { DISCORD_TOKEN: TOKEN } }).ended).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('PARLOR_SERVICE_KEY'),
  });
});

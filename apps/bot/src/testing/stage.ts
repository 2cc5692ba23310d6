import { join } from 'node:path';
import { openParlor, SERVICE_KEY } from '@parlor/worker/testing';
import { afterAll, beforeAll, expect } from 'vitest';
import { startBot } from '../bot.ts';
import { openDiscord, TOKEN } from './discord.ts';
import { userOf } from './user.ts';

/** The second message that an interaction led to, once it has come. */
export async function followUpOf({ exchange, live }) {
  const find = () => exchange.followUps.find((message) => message !== live);
  await expect.poll(find, { timeout: 20_000 }).toBeDefined();
  return { ...find(), live: find() };
}

/** For one test file: the real Worker, the stand-in for Discord, and the bot between them. */
export function useStage() {
  const stage = {
    user: (options) => userOf(stage.discord, options),
    async restart(options = {}) {
      await stage.bot?.stop();
      const dist = join(import.meta.dirname, '../../dist');
      const access = { apiUrl: stage.parlor.url, serviceKey: SERVICE_KEY };
      stage.bot = await startBot({
        token: TOKEN,
        discordApiUrl: stage.discord.url,
        dist,
        ...access,
        ...options,
      });
    },
  };
  beforeAll(async () => {
    [stage.parlor, stage.discord] = await Promise.all([openParlor(), openDiscord()]);
    await stage.restart();
  });
  afterAll(async () => {
    await stage.bot.stop();
    await Promise.all([stage.parlor.close(), stage.discord.close()]);
    expect(stage.discord.state.errors).toEqual([]);
  });
  return stage;
}

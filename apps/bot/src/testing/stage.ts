import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openParlor, SERVICE_KEY } from '@parlor/worker/testing';
import { afterAll, beforeAll, expect } from 'vitest';
import { Application, INTERACTIONS_PATH } from '../application.ts';
import { openDiscord } from './discord.ts';
import { APPLICATION, TOKEN } from './ids.ts';
import { userOf } from './user.ts';

const dist = join(import.meta.dirname, '../../dist');

/** The second message that an interaction led to, once it has come. */
export async function followUpOf({ exchange, live }) {
  const find = () => exchange.followUps.find((message) => message !== live);
  await expect.poll(find).toBeDefined();
  return { ...find(), live: find() };
}

/** The bot in this process, and the Worker as its API. */
async function restartGateway(stage, { worker, ...options }) {
  const { startBot } = await import('../gateway/bot.ts');
  stage.parlor ??= await openParlor({ dist, ...worker });
  await stage.bot?.stop();
  const access = { apiUrl: stage.parlor.url, serviceKey: SERVICE_KEY };
  const discordApiUrl = stage.discord.url;
  stage.bot = await startBot({ token: TOKEN, discordApiUrl, dist, ...access, ...options });
}

/** The bot inside the Worker, so that a restart is one of workerd. */
async function restartWorker(stage, { worker }) {
  const { publicKey, url } = stage.discord;
  await stage.parlor?.close();
  const discord = { publicKey, token: TOKEN, apiUrl: url };
  stage.parlor = await openParlor({ dist, dataDir: stage.dataDir, discord, ...worker });
  const application = new Application(TOKEN, url);
  await application.registerCommands(APPLICATION);
  await application.setEndpoint(stage.parlor.url + INTERACTIONS_PATH);
}

/**
 * For one test file: the real Worker, the stand-in for Discord, and the bot between them, by the way
 * that BOT_WAY names. `worker` are options for the Worker.
 */
export function useStage(worker = {}) {
  const restart = process.env.BOT_WAY === 'cloudflare' ? restartWorker : restartGateway;
  const stage = {
    user: (options) => userOf(stage.discord, options),
    restart: (options) => restart(stage, { worker, ...options }),

    /** A party's message, whose first question has only so many milliseconds left. */
    async partyWithTimeLeft(host, milliseconds) {
      const api = stage.parlor.player(host.guild, host.id, host.name);
      const { body } = await api.post('/v1/trivia/shows', { mode: 'party', relayed: true });
      const shorten = "UPDATE games SET state = json_set(state, '$.deadline', ?) WHERE id = ?";
      const deadline = Date.now() + milliseconds;
      await stage.parlor.sql(shorten, deadline, body.id);
      return { ...(await host.type('trivia')), deadline };
    },

    /** Waits until the bot has noted this many of a server's messages to change later. */
    async noted({ guild }, count = 1) {
      const posts = () => stage.parlor.sql('SELECT game FROM posts WHERE channel = ?', guild);
      await expect.poll(posts).toHaveLength(count);
    },
  };
  beforeAll(async () => {
    stage.dataDir = await mkdtemp(join(tmpdir(), 'parlor-'));
    stage.discord = await openDiscord();
    await stage.restart();
  });
  afterAll(async () => {
    await stage.bot?.stop();
    await stage.parlor.close();
    await stage.discord.close();
    await rm(stage.dataDir, { recursive: true });
    expect(stage.discord.state.errors).toEqual([]);
  });
  return stage;
}

import type { Bot } from '@parlor/bot';
import { knownServiceKey, localUrl, readSettings, type Settings } from '../settings.ts';
import { onShutdown } from '../shutdown.ts';
import { HOW_TO_GET_A_TOKEN, HOW_TO_USE_THE_GATEWAY } from './advice.ts';

export async function joinDiscord(
  token: string,
  { discordApiUrl }: Settings,
  apiUrl: string,
  serviceKey: string,
): Promise<Bot> {
  const { startBot } = await import('@parlor/bot');
  const bot = await startBot({
    token,
    discordApiUrl,
    apiUrl,
    serviceKey,
    dist: import.meta.dirname,
  });
  console.log(`The bot is online as ${bot.name}. Invite it to a server:\n  ${bot.inviteLink}`);
  if (bot.endpoint) {
    console.error(
      `Discord sends interactions to ${bot.endpoint}, so this bot will get none. ` +
        `To bring them here, ${HOW_TO_USE_THE_GATEWAY}.`,
    );
  }
  return bot;
}

export async function runBot(): Promise<void> {
  const settings = readSettings();
  if (!settings.token) throw new Error(HOW_TO_GET_A_TOKEN);
  const serviceKey = knownServiceKey(settings);
  if (!serviceKey) throw new Error('Set PARLOR_SERVICE_KEY to the key that the API was given.');

  let bot: Bot | undefined;
  const fail = onShutdown(async () => bot?.stop());
  const apiUrl = settings.apiUrl ?? localUrl(settings);
  bot = await joinDiscord(settings.token, settings, apiUrl, serviceKey);
  void bot.closed.then(fail);
}

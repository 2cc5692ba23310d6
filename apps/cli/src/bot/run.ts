import type { Bot } from '@parlor/bot';
import { knownServiceKey, readSettings, type Settings } from '../settings.ts';
import { onShutdown } from '../shutdown.ts';

export const HOW_TO_GET_A_TOKEN = `To play in Discord, the bot needs a token:
  1. Make an application at https://discord.com/developers/applications
  2. On its Bot page, press Reset Token and copy it.
  3. Put DISCORD_TOKEN=<the token> in a file named .env here, and start again.`;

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
  return bot;
}

export async function runBot(): Promise<void> {
  const settings = readSettings();
  if (!settings.token) throw new Error(HOW_TO_GET_A_TOKEN);
  const serviceKey = knownServiceKey(settings);
  if (!serviceKey) throw new Error('Set PARLOR_SERVICE_KEY to the key that the API was given.');

  let bot: Bot | undefined;
  onShutdown(async () => bot?.stop());
  bot = await joinDiscord(
    settings.token,
    settings,
    settings.apiUrl ?? `http://127.0.0.1:${settings.port}`,
    serviceKey,
  );
}

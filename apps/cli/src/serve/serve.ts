import type { Bot } from '@parlor/bot';
import { HOW_TO_GET_A_TOKEN } from '../bot/advice.ts';
import { findMalformedKey } from '../bot/public-key.ts';
import { joinDiscord } from '../bot/run.ts';
import { holdDataDir } from '../data-dir.ts';
import { ensureServiceKey, readSettings } from '../settings.ts';
import { onShutdown } from '../shutdown.ts';
import { checkPort, LocalApi } from './api.ts';

function giveUp(message: string): never {
  console.error(message);
  process.exit(1);
}

export async function serve(): Promise<void> {
  const settings = readSettings();
  const { port, dataDir, token, publicKey, rateLimit, dailyChanges, contact } = settings;
  const malformedKey = publicKey && findMalformedKey(publicKey);
  if (malformedKey) throw new Error(malformedKey);

  let api: LocalApi | undefined;
  let bot: Bot | undefined;
  const fail = onShutdown(async () => {
    api?.stopRestarting();
    await bot?.stop();
    await api?.stop();
  });

  // The folder comes before the port, because another port is no way around a Parlor that has both.
  await holdDataDir(dataDir);
  await checkPort(port);
  const serviceKey = ensureServiceKey(settings);
  console.log(`Opening the database in ${dataDir}\n`);
  const discord = publicKey ? { publicKey, token, apiUrl: settings.discordApiUrl } : undefined;
  const options = { port, dataDir, serviceKey, rateLimit, dailyChanges, contact, discord };
  api = new LocalApi({ dist: import.meta.dirname, ...options }, giveUp);
  const url = await api.started();
  if (!url) return;

  if (publicKey) {
    const { announceInteractions } = await import('./interactions.ts');
    await announceInteractions(publicKey, settings, url);
  } else if (token) {
    try {
      bot = await joinDiscord(token, settings, url, serviceKey);
      void bot.closed.then(fail);
    } catch (error) {
      // The API is of use without the bot, so it goes on.
      console.error(error instanceof Error ? error.message : error);
    }
  } else {
    console.log(HOW_TO_GET_A_TOKEN);
  }
  console.log(
    `\nParlor is at ${url}\n  curl -H 'Accept: text/plain' -d 'XX801044XXXXX3/' ${url}/v1/bowling/score`,
  );
}

import type { Bot } from '@parlor/bot';
import { HOW_TO_GET_A_TOKEN, joinDiscord } from '../bot/run.ts';
import { holdDataDir } from '../data-dir.ts';
import { ensureServiceKey, readSettings } from '../settings.ts';
import { onShutdown } from '../shutdown.ts';
import { checkPort, type LocalApi, startApi } from './api.ts';

export async function serve(): Promise<void> {
  const settings = readSettings();
  const { port, dataDir, token, rateLimit } = settings;
  const serviceKey = ensureServiceKey(settings);

  let api: LocalApi | undefined;
  let bot: Bot | undefined;
  onShutdown(async () => {
    await bot?.stop();
    await api?.stop();
  });

  await checkPort(port);
  await holdDataDir(dataDir);
  console.log(`Opening the database in ${dataDir}\n`);
  api = await startApi({ dist: import.meta.dirname, port, dataDir, serviceKey, rateLimit });

  if (token) {
    // The API is of use without the bot, so it goes on.
    bot = await joinDiscord(token, settings, api.url, serviceKey).catch(
      (error: Error) => void console.error(error.message),
    );
  } else {
    console.log(HOW_TO_GET_A_TOKEN);
  }
  console.log(
    `\nParlor is at ${api.url}\n  curl -H 'Accept: text/plain' -d 'XX801044XXXXX3/' ${api.url}/v1/bowling/score`,
  );
}

import { DefaultRestOptions, type RESTOptions } from '@discordjs/rest';
import { Client, Options } from 'discord.js';
import { GatewayCloseCodes } from 'discord-api-types/v10';
import { Agent, FormData as UndiciFormData } from 'undici';
import { REFUSED_TOKEN } from '../application.ts';
import type { UploadMeter } from './uploads.ts';

/** A discord.js client that keeps nothing, and whose uploads are measured. */
export function createClient(apiUrl: string | undefined, uploads: UploadMeter): Client {
  const makeRequest: RESTOptions['makeRequest'] = (url, init) => {
    const send = () => DefaultRestOptions.makeRequest(url, init);
    const hasFiles = init.body instanceof FormData || init.body instanceof UndiciFormData;
    return hasFiles ? uploads.measure(send) : send();
  };
  return new Client({
    // Interactions need no intent, and carry all that the bot uses, so nothing is worth caching.
    intents: [],
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      GuildMemberManager: 0,
      UserManager: { maxSize: 0, keepOverLimit: (user) => user.id === user.client.user?.id },
    }),
    shards: 'auto',
    rest: {
      // Left to itself, discord.js shares the process's HTTP agent, and uploads hang if a newer
      // undici made that.
      agent: new Agent(),
      // Discord's limit of 50 a second does not apply to answers to interactions.
      globalRequestsPerSecond: Infinity,
      // Each interaction's token gets a queue of its own, which would otherwise be kept for an hour.
      handlerSweepInterval: 10_000,
      makeRequest,
      ...(apiUrl && { api: apiUrl }),
    },
  });
}

/** Why Discord has closed the gateway for good, in a line that is fit to print. */
export function whyClosed(code: number): string {
  if (code === GatewayCloseCodes.AuthenticationFailed) {
    return `Discord closed the bot's connection (${code}), as it does when a token is reset. ${REFUSED_TOKEN}`;
  }
  const name = GatewayCloseCodes[code] ?? 'unknown';
  return `Discord closed the bot's connection for good (${code}, ${name}). Start the bot again.`;
}

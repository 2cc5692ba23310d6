import { once } from 'node:events';
import {
  Client,
  DiscordjsErrorCodes,
  Events,
  OAuth2Scopes,
  Options,
  PermissionFlagsBits,
  Routes,
} from 'discord.js';
import { Agent } from 'undici';
import { COMMANDS } from './commands.ts';
import { Dispatcher } from './discord/dispatch.ts';
import type { ApiAccess } from './discord/player.ts';
import { PngRenderer } from './pictures/png-renderer.ts';

export interface BotOptions extends ApiAccess {
  readonly token: string;
  readonly discordApiUrl?: string | undefined;
  /** The folder with png-thread.js and fonts/. */
  readonly dist: string;
}

export interface Bot {
  readonly name: string;
  readonly inviteLink: string;
  /** Finishes the replies that are under way, then leaves. */
  stop(): Promise<void>;
}

function whyNoLogin(error: unknown): Error {
  const code = error instanceof Error && 'code' in error ? error.code : undefined;
  const reason = error instanceof Error ? error.message : String(error);
  if (
    code === DiscordjsErrorCodes.TokenInvalid ||
    /\b401\b|authentication failed|invalid.*header|header.*invalid/i.test(reason)
  ) {
    return new Error(
      "Discord refused DISCORD_TOKEN. Copy a new one from your application's Bot page, under Reset Token.",
    );
  }
  return new Error(`Could not start the bot on Discord: ${reason.split('\n')[0]}`);
}

/**
 * Logs in, registers the commands and starts answering. It rejects with a line that is fit to
 * print.
 */
export async function startBot(options: BotOptions): Promise<Bot> {
  const client = new Client({
    // Interactions need no intent, and carry all that the bot uses, so nothing is worth caching.
    intents: [],
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      GuildMemberManager: 0,
      UserManager: { maxSize: 0, keepOverLimit: (user) => user.id === user.client.user?.id },
    }),
    shards: 'auto',
    // Left to itself, discord.js shares the process's HTTP agent, and uploads hang if a newer
    // undici made that.
    rest: { agent: new Agent(), ...(options.discordApiUrl && { api: options.discordApiUrl }) },
  });
  const renderer = new PngRenderer(options.dist);
  const dispatcher = new Dispatcher(COMMANDS, options, renderer);
  const underWay = new Set<Promise<void>>();

  client.on(Events.Error, (error) => console.error(`Discord: ${error.message}`));
  client.on(Events.InteractionCreate, (interaction) => {
    const answering = dispatcher.handle(interaction).finally(() => underWay.delete(answering));
    underWay.add(answering);
  });

  async function stop(): Promise<void> {
    client.removeAllListeners(Events.InteractionCreate);
    await Promise.allSettled(underWay);
    dispatcher.close();
    await client.destroy();
    await renderer.close();
  }

  try {
    await Promise.all([once(client, Events.ClientReady), client.login(options.token)]);
    if (!client.isReady()) throw new Error('the connection closed at once');
    const body = COMMANDS.map(({ definition }) => definition.toJSON());
    await client.rest.put(Routes.applicationCommands(client.application.id), { body });
    const scopes = [OAuth2Scopes.Bot, OAuth2Scopes.ApplicationsCommands];
    const inviteLink = client.generateInvite({
      scopes,
      permissions: [PermissionFlagsBits.AttachFiles],
    });
    return { name: client.user.username, inviteLink, stop };
  } catch (error) {
    await stop();
    throw whyNoLogin(error);
  }
}

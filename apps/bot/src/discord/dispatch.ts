import { type Api, ApiProblem, connect, type Patience } from '@parlor/client';
import type { AutocompleteInteraction, Interaction } from 'discord.js';
import type { Studio } from '../pictures/studio.ts';
import { type Command, Declined, type Form, privately, type Reply, UNKNOWN } from './command.ts';
import { Responder } from './respond.ts';
import { plain, shorten } from './text.ts';

export interface ApiAccess {
  readonly apiUrl: string;
  readonly serviceKey: string;
}

const PATIENCE: Patience = { timeout: 8000, pauses: [250, 1000, 2500] };
const MOST_SUGGESTIONS = 25;

function nameOf({ member, user }: Interaction): string {
  const nickname = member && ('nickname' in member ? member.nickname : member.nick);
  return nickname ?? user.displayName;
}

function explain(error: unknown): Reply {
  if (error instanceof Declined) return privately(error.message);
  if (!(error instanceof ApiProblem)) {
    console.error(error);
    return privately('Something went wrong on my side. Please try again.');
  }
  if (error.code === 'too-fast') {
    return privately('You are quicker than the dice! Take a breather, and try again in a minute. Nothing was lost.');
  }
  if (error.code === 'unauthorized') {
    console.error("The API refused the bot's key. PARLOR_SERVICE_KEY must be the same for both.");
    return privately("Parlor's server does not accept this bot. Please tell whoever runs it.");
  }
  if (error.passing && error.code !== 'busy') {
    return privately(
      "Parlor's server is not answering, though I tried several times. That may or may not have counted, but " +
        'never twice. Try again in a minute: your games and wallet are kept.',
    );
  }
  return privately(plain(error.message));
}

/** Only the message: discord.js's errors carry the URL, and with it the interaction's token. */
function report(error: unknown): void {
  console.error(`A reply did not reach Discord: ${error instanceof Error ? error.message : error}`);
}

/** Leads each interaction to its command, and the command's reply back to Discord. */
export class Dispatcher {
  private readonly commands: ReadonlyMap<string, Command>;
  private readonly access: ApiAccess;
  private readonly studio: Studio;
  /** The last press under way on each message. Presses wait their turn, or an old edit could land last. */
  private readonly pressing = new Map<string, Promise<void>>();
  private readonly timers = new Set<NodeJS.Timeout>();

  constructor(commands: readonly Command[], access: ApiAccess, studio: Studio) {
    this.commands = new Map(commands.map((command) => [command.definition.name, command]));
    this.access = access;
    this.studio = studio;
  }

  async handle(interaction: Interaction): Promise<void> {
    const api = this.apiFor(interaction);
    if (interaction.isChatInputCommand()) {
      const command = this.commands.get(interaction.commandName);
      const responder = new Responder(interaction, this.studio, command?.private ?? false);
      await this.answer(interaction, responder, async () => command?.run({ interaction, api }) ?? UNKNOWN);
    } else if (interaction.isAutocomplete()) {
      await this.suggest(interaction);
    } else if (interaction.isMessageComponent() || interaction.isModalSubmit()) {
      const [name = '', ...args] = interaction.customId.split(':');
      const command = this.commands.get(name);
      const responder = new Responder(interaction, this.studio, false);
      const queue = command?.overlaps?.(args) ? interaction.id : (interaction.message?.id ?? interaction.id);
      await this.inTurn(queue, () =>
        this.answer(interaction, responder, async () => command?.press?.({ interaction, api }, args) ?? UNKNOWN),
      );
    }
  }

  /** Forgets the changes that were to come later. */
  close(): void {
    for (const timer of this.timers) clearTimeout(timer);
  }

  private async answer(
    interaction: Interaction,
    responder: Responder,
    work: () => Promise<Reply | Form>,
  ): Promise<void> {
    const reply = await work().catch(explain);
    await responder.send(reply).catch(report);
    if (!('later' in reply) || !reply.later) return;
    const { ms, reply: next } = reply.later;
    const timer = setTimeout(() => {
      this.timers.delete(timer);
      next(this.apiFor(interaction, PATIENCE, `${interaction.id}-later`))
        .then((changed) => changed && responder.change(changed))
        .catch(report);
    }, ms);
    this.timers.add(timer);
  }

  /** Suggestions cannot be deferred, so they get one short try, and none is better than late ones. */
  private async suggest(interaction: AutocompleteInteraction): Promise<void> {
    const api = this.apiFor(interaction, { timeout: 2000, pauses: [] });
    const found = await this.commands
      .get(interaction.commandName)
      ?.complete?.({ interaction, api })
      .catch(() => []);
    const choices = (found ?? [])
      .slice(0, MOST_SUGGESTIONS)
      .map(({ name, value }) => ({ name: shorten(name, 100), value }));
    await interaction.respond(choices.filter(({ value }) => value.length <= 100)).catch(() => undefined);
  }

  private async inTurn(message: string, work: () => Promise<void>): Promise<void> {
    const turn = (this.pressing.get(message) ?? Promise.resolve()).then(work);
    this.pressing.set(message, turn);
    await turn;
    if (this.pressing.get(message) === turn) this.pressing.delete(message);
  }

  private apiFor(interaction: Interaction, patience = PATIENCE, key = interaction.id): Api {
    const headers = {
      Authorization: `Bearer ${this.access.serviceKey}`,
      'Parlor-Player': interaction.user.id,
      'Parlor-Room': interaction.guildId ?? 'direct',
      'Parlor-Name': encodeURIComponent(nameOf(interaction).replace(/\p{Cs}/gu, '')),
      'Idempotency-Key': key,
    };
    return connect({ url: this.access.apiUrl, headers, patience });
  }
}

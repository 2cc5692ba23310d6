import type { AutocompleteInteraction, Interaction } from 'discord.js';
import type { PngRenderer } from '../pictures/png-renderer.ts';
import { type Command, type Form, type Pressed, type Reply, UNKNOWN } from './command.ts';
import { type ApiAccess, apiFor, RETRY_POLICY } from './player.ts';
import { Responder } from './respond.ts';
import { shorten } from './text.ts';
import { explain, logUndelivered } from './trouble.ts';

const MOST_SUGGESTIONS = 25;

/** Leads each interaction to its command, and the command's reply back to Discord. */
export class Dispatcher {
  private readonly commands: ReadonlyMap<string, Command>;
  private readonly access: ApiAccess;
  private readonly renderer: PngRenderer;
  /** The last press under way on each message. Presses wait their turn, or an old edit could land last. */
  private readonly pressing = new Map<string, Promise<void>>();
  private readonly timers = new Set<NodeJS.Timeout>();

  constructor(commands: readonly Command[], access: ApiAccess, renderer: PngRenderer) {
    this.commands = new Map(commands.map((command) => [command.definition.name, command]));
    this.access = access;
    this.renderer = renderer;
  }

  async handle(interaction: Interaction): Promise<void> {
    const api = apiFor(this.access, interaction);
    if (interaction.isChatInputCommand()) {
      const command = this.commands.get(interaction.commandName);
      const responder = new Responder(interaction, this.renderer, command?.usualAudience);
      await this.answer(
        interaction,
        responder,
        async () => command?.run({ interaction, api }) ?? UNKNOWN,
      );
    } else if (interaction.isAutocomplete()) {
      await this.suggest(interaction);
    } else if (interaction.isMessageComponent() || interaction.isModalSubmit()) {
      const [name = '', ...args] = interaction.customId.split(':');
      const command = this.commands.get(name);
      const responder = new Responder(interaction, this.renderer);
      const queue = command?.overlaps?.(args)
        ? interaction.id
        : (interaction.message?.id ?? interaction.id);
      const pressed: Pressed = {
        interaction,
        api,
        apiUnder: (key) => apiFor(this.access, interaction, RETRY_POLICY, key),
        fetchAttachments: () => responder.fetchAttachments(),
      };
      await this.inTurn(queue, () =>
        this.answer(interaction, responder, async () => command?.press?.(pressed, args) ?? UNKNOWN),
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
    await responder.send(reply).catch(logUndelivered);
    if (!('later' in reply) || !reply.later) return;
    const { ms, reply: next } = reply.later;
    const timer = setTimeout(() => {
      this.timers.delete(timer);
      next(apiFor(this.access, interaction, RETRY_POLICY, `${interaction.id}-later`))
        .then((changed) => changed && responder.change(changed))
        .catch(logUndelivered);
    }, ms);
    this.timers.add(timer);
  }

  /** Suggestions cannot be deferred, so they get one short try, and none is better than late ones. */
  private async suggest(interaction: AutocompleteInteraction): Promise<void> {
    const api = apiFor(this.access, interaction, { timeout: 2000, pauses: [] });
    const found = await this.commands
      .get(interaction.commandName)
      ?.complete?.({ interaction, api })
      .catch(() => []);
    const choices = (found ?? [])
      .slice(0, MOST_SUGGESTIONS)
      .map(({ name, value }) => ({ name: shorten(name, 100), value }));
    await interaction
      .respond(choices.filter(({ value }) => value.length <= 100))
      .catch(() => undefined);
  }

  private async inTurn(message: string, work: () => Promise<void>): Promise<void> {
    const turn = (this.pressing.get(message) ?? Promise.resolve()).then(work);
    this.pressing.set(message, turn);
    await turn;
    if (this.pressing.get(message) === turn) this.pressing.delete(message);
  }
}

import type { AutocompleteInteraction, ChatInputCommandInteraction, Interaction } from 'discord.js';
import type { PngRenderer } from '../pictures/png-renderer.ts';
import {
  type Command,
  type Form,
  type Press,
  type Pressed,
  type Reply,
  UNKNOWN,
} from './command.ts';
import { type ApiAccess, apiFor, RETRY_POLICY } from './player.ts';
import { Responder } from './respond.ts';
import { shorten } from './text.ts';
import { explain, logUndelivered } from './trouble.ts';

const MOST_SUGGESTIONS = 25;
const LONGEST_SUGGESTION = 100;

/** Leads each interaction to its command, and the command's reply back to Discord. */
export class Dispatcher {
  private readonly commands: ReadonlyMap<string, Command>;
  private readonly access: ApiAccess;
  private readonly renderer: PngRenderer;
  /**
   * The last press under way on each message. Presses wait their turn, or an old edit could land
   * last.
   */
  private readonly pressing = new Map<string, Promise<void>>();
  private readonly timers = new Set<NodeJS.Timeout>();

  constructor(commands: readonly Command[], access: ApiAccess, renderer: PngRenderer) {
    this.commands = new Map(commands.map((command) => [command.definition.name, command]));
    this.access = access;
    this.renderer = renderer;
  }

  async handle(interaction: Interaction): Promise<void> {
    if (interaction.isChatInputCommand()) {
      await this.runCommand(interaction);
    } else if (interaction.isAutocomplete()) {
      await this.suggest(interaction);
    } else if (interaction.isMessageComponent() || interaction.isModalSubmit()) {
      await this.press(interaction);
    }
  }

  /** Forgets the changes that were to come later. */
  close(): void {
    for (const timer of this.timers) clearTimeout(timer);
  }

  private async runCommand(interaction: ChatInputCommandInteraction): Promise<void> {
    const command = this.commands.get(interaction.commandName);
    const responder = new Responder(interaction, this.renderer, command?.usualAudience);
    const api = apiFor(this.access, interaction);
    await this.answer(interaction, responder, async () => {
      if (!command) return UNKNOWN;
      return command.run({ interaction, api });
    });
  }

  private async press(interaction: Extract<Interaction, Press>): Promise<void> {
    const [name = '', ...args] = interaction.customId.split(':');
    const command = this.commands.get(name);
    const responder = new Responder(interaction, this.renderer);
    const pressed: Pressed = {
      interaction,
      api: apiFor(this.access, interaction),
      apiUnder: (key) => apiFor(this.access, interaction, RETRY_POLICY, key),
      fetchAttachments: () => responder.fetchAttachments(),
      isStillOffered: () => responder.offers(interaction.customId),
    };
    const answer = (): Promise<void> =>
      this.answer(interaction, responder, async () => {
        if (!command?.press) return UNKNOWN;
        return command.press(pressed, args);
      });

    if (!interaction.message || command?.overlaps?.(args)) await answer();
    else await this.inTurn(interaction.message.id, answer);
  }

  private async answer(
    interaction: Interaction,
    responder: Responder,
    work: () => Promise<Reply | Form>,
  ): Promise<void> {
    const reply = await work().catch(explain);
    await responder.send(reply).catch(logUndelivered);
    if ('form' in reply) return;
    this.changeLater(interaction, responder, reply);
    if (reply.followUp) this.changeLater(interaction, responder, reply.followUp);
  }

  private changeLater(interaction: Interaction, responder: Responder, sent: Reply): void {
    const { later } = sent;
    if (!later) return;
    const timer = setTimeout(async () => {
      this.timers.delete(timer);
      try {
        const api = apiFor(this.access, interaction, RETRY_POLICY, `${interaction.id}-later`);
        const changed = await later.reply(api);
        if (changed) await responder.change(sent, changed);
      } catch (error) {
        logUndelivered(error);
      }
    }, later.ms);
    this.timers.add(timer);
  }

  /** Suggestions cannot be deferred, so they get one short try. If it fails, the list is empty. */
  private async suggest(interaction: AutocompleteInteraction): Promise<void> {
    const api = apiFor(this.access, interaction, { timeout: 2000, pauses: [] });
    const command = this.commands.get(interaction.commandName);
    const found = await command?.complete?.({ interaction, api }).catch(() => []);
    const choices = (found ?? [])
      .slice(0, MOST_SUGGESTIONS)
      .filter(({ value }) => value.length <= LONGEST_SUGGESTION)
      .map(({ name, value }) => ({ name: shorten(name, LONGEST_SUGGESTION), value }));
    await interaction.respond(choices).catch(() => undefined);
  }

  private async inTurn(messageId: string, work: () => Promise<void>): Promise<void> {
    const previous = this.pressing.get(messageId) ?? Promise.resolve();
    const turn = previous.then(work);
    this.pressing.set(messageId, turn);
    await turn;
    if (this.pressing.get(messageId) === turn) this.pressing.delete(messageId);
  }
}

import {
  type AttachmentPayload,
  type BaseMessageOptions,
  type ChatInputCommandInteraction,
  ComponentType,
  type Message,
  MessageFlags,
  userMention,
} from 'discord.js';
import type { PngRenderer } from '../pictures/png-renderer.ts';
import type { Attached, Audience, Form, Press, Reply } from './command.ts';
import { shorten } from './text.ts';

/** Discord allows 3 s for an answer. The rest is left for the network and a picture's upload. */
const DEFER_AFTER_MS = 1200;
/** Files of more bytes than this could take longer to upload than is left of those 3 s. */
const LARGEST_UNDEFERRED = 150_000;
const LONGEST_DESCRIPTION = 1024;
/** Discord's id for the message that an interaction's first answer made or replaced. */
const ORIGINAL = '@original';

type Interaction = ChatInputCommandInteraction | Press;

const sizeOfFiles = ({ files = [] }: Reply): number =>
  files.reduce((size, { bytes }) => size + bytes.length, 0);

function flagsFor(audience: Audience | undefined): MessageFlags.Ephemeral | undefined {
  return audience === 'player' ? MessageFlags.Ephemeral : undefined;
}

/**
 * Answers one interaction: in a single call if the reply is ready in time, else by deferring first.
 */
export class Responder {
  private readonly interaction: Interaction;
  private readonly renderer: PngRenderer;
  private readonly usualAudience: Audience;
  private readonly timer: NodeJS.Timeout;
  private deferral: Promise<unknown> | undefined;
  /** The id of each reply's message, once it is sent. */
  private readonly messageIds = new Map<Reply, string>();

  constructor(
    interaction: Interaction,
    renderer: PngRenderer,
    usualAudience: Audience = 'everyone',
  ) {
    this.interaction = interaction;
    this.renderer = renderer;
    this.usualAudience = usualAudience;
    this.timer = setTimeout(() => this.defer(), DEFER_AFTER_MS);
  }

  async fetchAttachments(): Promise<Attached[]> {
    const { attachments } = await this.fetchPressed();
    return attachments.map(({ id, name, url, size }) => ({ id, name, url, size }));
  }

  /** Whether the pressed message, as it is now, has a control with this id. */
  async offers(customId: string): Promise<boolean> {
    const { components } = await this.fetchPressed();
    return components
      .filter((row) => row.type === ComponentType.ActionRow)
      .some((row) => row.components.some((control) => control.customId === customId));
  }

  async send(reply: Reply | Form): Promise<void> {
    const { interaction } = this;
    if ('form' in reply) {
      clearTimeout(this.timer);
      if (!interaction.isModalSubmit()) await interaction.showModal(reply.form);
      return;
    }

    const message = await this.messageOf(reply);
    clearTimeout(this.timer);
    if (sizeOfFiles(reply) > LARGEST_UNDEFERRED) this.defer(reply.audience);
    await this.deferral;
    await this.deliver(reply, message);
    if (!this.messageIds.has(reply)) this.messageIds.set(reply, ORIGINAL);

    if (reply.followUp) await this.followUp(reply.followUp, await this.messageOf(reply.followUp));
  }

  /** Changes the message of a reply, if that was sent. */
  async change(sent: Reply, changed: Reply): Promise<void> {
    const message = this.messageIds.get(sent);
    if (message === undefined) return;
    const edit = await this.messageOf(changed);
    await this.interaction.editReply({ ...edit, attachments: [], message });
  }

  /**
   * Discord shows a private message only to the holder of an interaction that has been
   * acknowledged.
   */
  private async fetchPressed(): Promise<Message> {
    this.defer();
    await this.deferral;
    return this.interaction.fetchReply();
  }

  private async followUp(reply: Reply, message: BaseMessageOptions): Promise<void> {
    const { id } = await this.interaction.followUp({ ...message, flags: flagsFor(reply.audience) });
    this.messageIds.set(reply, id);
  }

  /** Filling in a deferral is an edit, which notifies nobody. So the ping gets a new message. */
  private async pingApart(user: string): Promise<void> {
    await this.interaction.followUp({
      content: `${userMention(user)}, the message above is for you.`,
      allowedMentions: { parse: [], users: [user] },
    });
  }

  /** Discord has a different call for each placement, before and after a deferral. */
  private async deliver(reply: Reply, message: BaseMessageOptions): Promise<void> {
    const { interaction } = this;
    const asNew = { ...message, flags: flagsFor(reply.audience) };
    const attachments = (reply.keep ?? []).map((id) => ({ id }));
    const asEdit =
      reply.picture === 'same' ? { ...message, files: undefined } : { ...message, attachments };
    const isPress =
      interaction.isMessageComponent() ||
      (interaction.isModalSubmit() && interaction.isFromMessage());

    if (isPress && reply.placement !== 'new-message') {
      if (this.deferral) await interaction.editReply(asEdit);
      else await interaction.update(asEdit);
    } else if (!this.deferral) {
      await interaction.reply(asNew);
    } else if (isPress) {
      await this.followUp(reply, message);
    } else if (reply.audience === 'player' && !interaction.ephemeral) {
      // A public deferral cannot turn private, and a follow-up would only fill it in. So it is
      // filled in first, and deleted afterwards.
      await interaction.editReply({ content: 'Answered in private.' });
      await this.followUp(reply, message);
      await interaction.deleteReply();
    } else {
      await interaction.editReply({ ...asEdit, allowedMentions: { parse: [] } });
      if (reply.ping) await this.pingApart(reply.ping);
    }
  }

  private defer(audience: Audience = this.usualAudience): void {
    if (this.deferral) return;
    const { interaction } = this;
    this.deferral = interaction.isChatInputCommand()
      ? interaction.deferReply({ flags: flagsFor(audience) })
      : interaction.deferUpdate();
    // A failure is reported by `send`, which awaits this later.
    this.deferral.catch(() => undefined);
  }

  private async messageOf({ content, picture, ping, rows = [], files: downloads = [] }: Reply) {
    const files: AttachmentPayload[] = downloads.map(({ name, bytes }) => ({
      name,
      attachment: Buffer.from(bytes),
    }));
    if (typeof picture === 'object') {
      // The text says all that matters, so a picture that fails must not cost the player the reply.
      const png = await this.renderer
        .draw(picture.svg)
        .catch((error: unknown) => console.error(error));
      if (png)
        files.push({
          attachment: png,
          name: 'parlor.png',
          description: shorten(picture.description, LONGEST_DESCRIPTION),
        });
    }
    const allowedMentions = { parse: [], users: ping ? [ping] : [] };
    return { content, files, components: rows, allowedMentions };
  }
}

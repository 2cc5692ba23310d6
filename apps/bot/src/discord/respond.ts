import {
  type AttachmentPayload,
  type BaseMessageOptions,
  type ChatInputCommandInteraction,
  MessageFlags,
} from 'discord.js';
import type { PngRenderer } from '../pictures/png-renderer.ts';
import type { Attached, Audience, Form, Press, Reply } from './command.ts';
import { shorten } from './text.ts';

/** Discord allows 3 s for an answer. The rest is left for the network and a picture's upload. */
const DEFER_AFTER_MS = 1200;
/** Files of more bytes than this could take longer to upload than is left of those 3 s. */
const LARGEST_UNDEFERRED = 150_000;
const LONGEST_DESCRIPTION = 1024;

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

  /**
   * Discord shows a private message only to the holder of an interaction that has been
   * acknowledged.
   */
  async fetchAttachments(): Promise<Attached[]> {
    this.defer();
    await this.deferral;
    const { attachments } = await this.interaction.fetchReply();
    return attachments.map(({ id, name, url, size }) => ({ id, name, url, size }));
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

    if (reply.followUp) {
      const followUp = await this.messageOf(reply.followUp);
      await interaction.followUp({ ...followUp, flags: flagsFor(reply.followUp.audience) });
    }
  }

  /** Changes a reply that was sent in place or in public. */
  async change(reply: Reply): Promise<void> {
    await this.interaction.editReply({ ...(await this.messageOf(reply)), attachments: [] });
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
      await interaction.followUp(asNew);
    } else if (reply.audience === 'player' && !interaction.ephemeral) {
      // A public deferral cannot turn private, and a follow-up would only fill it in. So it is
      // filled in first, and deleted afterwards.
      await interaction.editReply({ content: 'Answered in private.' });
      await interaction.followUp(asNew);
      await interaction.deleteReply();
    } else {
      await interaction.editReply(asEdit);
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

  private async messageOf({ content, picture, rows = [], files: downloads = [], mentions }: Reply) {
    const files: AttachmentPayload[] = downloads.map(({ name, bytes }) => ({
      name,
      attachment: Buffer.from(bytes),
    }));
    if (typeof picture === 'object') {
      // The text says all that matters, so a picture that fails must not cost the player the reply.
      const png = await this.renderer
        .draw(picture.svg)
        .catch((error: unknown) => console.error(error));
      if (png) {
        files.push({
          attachment: png,
          name: 'parlor.png',
          description: shorten(picture.description, LONGEST_DESCRIPTION),
        });
      }
    }
    return { content, files, components: rows, allowedMentions: { parse: [], users: mentions } };
  }
}

import { type AttachmentPayload, type ChatInputCommandInteraction, MessageFlags } from 'discord.js';
import type { Studio } from '../pictures/studio.ts';
import type { Attached, Form, Press, Reply } from './command.ts';
import { shorten } from './text.ts';

/** Discord allows 3 s, of which the way here, the way back and a picture's upload take their share. */
const DEFER_AFTER_MS = 1200;
/** Files of more bytes than this could take longer to upload than is left of those 3 s. */
const LARGEST_UNDEFERRED = 150_000;
const LONGEST_DESCRIPTION = 1024;

type Interaction = ChatInputCommandInteraction | Press;

const sizeOfFiles = ({ files = [] }: Reply): number =>
  files.reduce((size, { bytes }) => size + bytes.length, 0);

function flagsOf(reply: Reply): MessageFlags.Ephemeral | undefined {
  return reply.private || reply.quiet ? MessageFlags.Ephemeral : undefined;
}

/** Answers one interaction: in a single call if the reply is ready in time, else by deferring first. */
export class Responder {
  private readonly interaction: Interaction;
  private readonly studio: Studio;
  private readonly privateAsARule: boolean;
  private readonly timer: NodeJS.Timeout;
  private deferral: Promise<unknown> | undefined;

  constructor(interaction: Interaction, studio: Studio, privateAsARule: boolean) {
    this.interaction = interaction;
    this.studio = studio;
    this.privateAsARule = privateAsARule;
    this.timer = setTimeout(() => this.defer(), DEFER_AFTER_MS);
  }

  /** Discord shows a private message only to the holder of an interaction that has been acknowledged. */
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
    const hidden = reply.private || reply.quiet;
    if (sizeOfFiles(reply) > LARGEST_UNDEFERRED) this.defer(hidden);
    await this.deferral;
    const fresh = { ...message, flags: flagsOf(reply) };
    const attachments = (reply.keep ?? []).map((id) => ({ id }));
    const edit =
      reply.picture === 'same' ? { ...message, files: undefined } : { ...message, attachments };
    const pressed =
      interaction.isMessageComponent() ||
      (interaction.isModalSubmit() && interaction.isFromMessage());
    const apart = reply.private || reply.anew;

    if (!this.deferral) {
      await (pressed && !apart ? interaction.update(edit) : interaction.reply(fresh));
    } else if (pressed && apart) {
      await interaction.followUp(fresh);
    } else if (pressed || !hidden || interaction.ephemeral) {
      await interaction.editReply(edit);
    } else {
      // A public deferral cannot turn private, and until it is edited a follow-up would only fill it in.
      await interaction.editReply({ content: 'Answered in private.' });
      await interaction.followUp(fresh);
      await interaction.deleteReply();
    }

    const { followUp } = reply;
    if (followUp)
      await interaction.followUp({ ...(await this.messageOf(followUp)), flags: flagsOf(followUp) });
  }

  /** Changes a reply that was sent in place or in public. */
  async change(reply: Reply): Promise<void> {
    await this.interaction.editReply({ ...(await this.messageOf(reply)), attachments: [] });
  }

  private defer(hidden = this.privateAsARule): void {
    if (this.deferral) return;
    const { interaction } = this;
    this.deferral = interaction.isChatInputCommand()
      ? interaction.deferReply(hidden ? { flags: MessageFlags.Ephemeral } : {})
      : interaction.deferUpdate();
    // A failure is reported by `send`, which awaits this later.
    this.deferral.catch(() => undefined);
  }

  private async messageOf({ content, picture, rows = [], files: downloads = [] }: Reply) {
    const files: AttachmentPayload[] = downloads.map(({ name, bytes }) => ({
      name,
      attachment: Buffer.from(bytes),
    }));
    if (typeof picture === 'object') {
      // The text says all that matters, so a picture that fails must not cost the player the reply.
      const png = await this.studio
        .draw(picture.svg)
        .catch((error: unknown) => console.error(error));
      if (png)
        files.push({
          attachment: png,
          name: 'parlor.png',
          description: shorten(picture.description, LONGEST_DESCRIPTION),
        });
    }
    return { content, files, components: rows, allowedMentions: { parse: [] } };
  }
}

import type { Api } from '@parlor/client';
import type { Picture } from '@parlor/pictures';
import {
  type APIActionRowComponent,
  type APIComponentInMessageActionRow,
  type APIModalInteractionResponseCallbackData,
  ApplicationIntegrationType,
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  InteractionContextType,
  type MessageComponentInteraction,
  type ModalSubmitInteraction,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
  SlashCommandBuilder,
} from 'discord.js';

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

/** Who sees a message: the whole channel, or only the player who asked. */
export type Audience = 'everyone' | 'player';

/** Where the reply to a press goes. The reply to a slash command is always a new message. */
export type Placement = 'replace-pressed' | 'new-message';

/** A message, as plain data. */
export interface Reply {
  readonly content: string;
  /** `same` leaves the pressed message's picture as it is. */
  readonly picture?: Picture | 'same';
  readonly rows?: readonly Row[];
  /** The id of the one user whom a new message notifies. Its content must mention them. */
  readonly ping?: string | undefined;
  readonly files?: readonly { readonly name: string; readonly bytes: Uint8Array | string }[];
  /** The ids of the pressed message's attachments that stay on it. */
  readonly keep?: readonly string[];
  /** A second message, with an audience of its own. */
  readonly followUp?: Reply;
  /** `everyone` by default. A message that is replaced keeps the audience that it had. */
  readonly audience?: Audience;
  /** `replace-pressed` by default. */
  readonly placement?: Placement;
  /**
   * A change to this message after a wait. A restart forgets it, so a button must be able to do the
   * same.
   */
  readonly later?: { readonly ms: number; reply(api: Api): Promise<Reply | undefined> };
}

/**
 * A pop-up with text boxes. It cannot be deferred, so it must be returned without waiting for the
 * API.
 */
export interface Form {
  readonly form: APIModalInteractionResponseCallbackData;
}

export type Press = MessageComponentInteraction | ModalSubmitInteraction;

export interface Asked<Interaction> {
  readonly interaction: Interaction;
  /** Acts as this player, in this room, under this interaction's id. */
  readonly api: Api;
}

/** A file on Discord. Its address is signed, and expires. */
export interface Attached {
  readonly id: string;
  readonly name: string;
  readonly url: string;
  readonly size: number;
}

export interface Pressed extends Asked<Press> {
  /**
   * Like `api`, but under a key that several presses can share, so that only one of them counts.
   */
  apiUnder(key: string): Api;
  /**
   * Fetches the pressed message's files as they are now. The list that came with the press may be
   * out of date, if an earlier press has edited the message.
   */
  fetchAttachments(): Promise<readonly Attached[]>;
  /** Whether the pressed control is still on its message. An earlier press may have removed it. */
  isStillOffered(): Promise<boolean>;
}

export interface Suggestion {
  readonly name: string;
  readonly value: string;
}

export interface Command {
  readonly definition: {
    readonly name: string;
    toJSON(): RESTPostAPIChatInputApplicationCommandsJSONBody;
  };
  /** Who sees most of its replies. A deferral has to say so before the reply is known. */
  readonly usualAudience?: Audience;
  run(asked: Asked<ChatInputCommandInteraction>): Promise<Reply>;
  /** Handles the buttons, menus and forms whose `custom_id` starts with the command's name. */
  press?(asked: Pressed, args: readonly string[]): Promise<Reply | Form>;
  /**
   * Whether such a press leaves its message alone, and so need not wait for the presses before it.
   */
  overlaps?(args: readonly string[]): boolean;
  /** Suggests values for the option that is being typed. */
  complete?(asked: Asked<AutocompleteInteraction>): Promise<readonly Suggestion[]>;
}

export interface GameCommand extends Command {
  /** Its line in `/help`. */
  readonly guide: string;
}

/** A command that works in servers and direct messages, installed to a server or to a user. */
export function slashCommand(name: string, description: string): SlashCommandBuilder {
  return new SlashCommandBuilder()
    .setName(name)
    .setDescription(description)
    .setIntegrationTypes(
      ApplicationIntegrationType.GuildInstall,
      ApplicationIntegrationType.UserInstall,
    )
    .setContexts(
      InteractionContextType.Guild,
      InteractionContextType.BotDM,
      InteractionContextType.PrivateChannel,
    );
}

/** Thrown to tell the player, in private, why the bot will not do something. */
export class Declined extends Error {}

/** A new message that only the player who asked can see. */
export function privately(content: string): Reply {
  return { content, audience: 'player', placement: 'new-message' };
}

export const UNKNOWN = privately(
  'I do not know that one. It may be from another version of Parlor.',
);

/** The member of a list that some text from Discord names, if any does. */
export function oneOf<Choice extends string>(
  choices: readonly Choice[],
  text: string | null | undefined,
): Choice | undefined {
  return choices.find((choice) => choice === text);
}

import type { Bindings as ApiBindings, Objects } from '@parlor/worker/entry';

/** Where the Worker answers Discord's interactions. */
export const INTERACTIONS_PATH = '/discord/interactions';

/** Tells a Channel when the Worker received an interaction, in milliseconds since 1970. */
export const RECEIVED_AT = 'Received-At';

/** What the platform gives the Worker for the bot, beside what it gives the API. */
export interface Bindings extends ApiBindings {
  readonly CHANNELS: Objects;
  /** Needed only to change a message after its interaction's 15 minutes. */
  readonly DISCORD_TOKEN?: string;
  readonly DISCORD_API_URL?: string;
}

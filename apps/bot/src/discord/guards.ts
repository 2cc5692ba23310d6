import { type BaseInteraction, PermissionFlagsBits } from 'discord.js';
import { Declined } from './command.ts';

/**
 * All direct messages share one room, so what shows or changes a whole room is for servers only.
 */
export function requireServer(interaction: BaseInteraction): void {
  if (!interaction.inGuild()) throw new Declined('That works in a server, not in direct messages.');
}

/**
 * Discord hides a manager's commands from other members, but a server can change that, and anyone
 * can press a button. So the bot checks too.
 */
export function requireManager(interaction: BaseInteraction): void {
  requireServer(interaction);
  if (!interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild)) {
    throw new Declined('That needs the Manage Server permission.');
  }
}

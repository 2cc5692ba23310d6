import {
  type SlashCommandBuilder,
  type SlashCommandSubcommandBuilder,
  SlashCommandSubcommandGroupBuilder,
} from 'discord.js';
import { type Command, UNKNOWN } from './command.ts';

/** A part of a command, with the same handlers as a whole one. Its buttons' addresses start with both names. */
export interface Subcommand extends Pick<Command, 'run' | 'press' | 'complete'> {
  readonly name: string;
  readonly description: string;
  readonly group?: { readonly name: string; readonly description: string };
  options?(builder: SlashCommandSubcommandBuilder): unknown;
}

/** One command from its parts. Those that have buttons must differ in name, whatever their groups. */
export function withSubcommands(
  definition: SlashCommandBuilder,
  parts: readonly Subcommand[],
): Command {
  const groups = new Map<string, SlashCommandSubcommandGroupBuilder>();
  for (const { name, description, group, options } of parts) {
    if (group && !groups.has(group.name)) {
      const builder = new SlashCommandSubcommandGroupBuilder()
        .setName(group.name)
        .setDescription(group.description);
      groups.set(group.name, builder);
      definition.addSubcommandGroup(builder);
    }
    (groups.get(group?.name ?? '') ?? definition).addSubcommand((builder) => {
      options?.(builder);
      return builder.setName(name).setDescription(description);
    });
  }

  const find = (name: string | undefined, group: string | null): Subcommand | undefined =>
    parts.find((part) => part.name === name && (part.group?.name ?? null) === group);
  return {
    definition,
    run: async (asked) => {
      const { options } = asked.interaction;
      return find(options.getSubcommand(), options.getSubcommandGroup())?.run(asked) ?? UNKNOWN;
    },
    press: async (asked, [name, ...args]) =>
      parts.find((part) => part.name === name && part.press)?.press?.(asked, args) ?? UNKNOWN,
    complete: async (asked) => {
      const { options } = asked.interaction;
      return find(options.getSubcommand(), options.getSubcommandGroup())?.complete?.(asked) ?? [];
    },
  };
}

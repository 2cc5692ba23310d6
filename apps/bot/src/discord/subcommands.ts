import {
  type SlashCommandBuilder,
  type SlashCommandSubcommandBuilder,
  SlashCommandSubcommandGroupBuilder,
} from '@discordjs/builders';
import { type Command, UNKNOWN } from './command.ts';
import type { Typed } from './interaction.ts';

interface Group {
  readonly name: string;
  readonly description: string;
}

/**
 * A part of a command, with the same handlers as a whole one. Its buttons' addresses start with
 * both names.
 */
export interface Subcommand extends Pick<Command, 'run' | 'press' | 'complete'> {
  readonly name: string;
  readonly description: string;
  readonly group?: Group;
  options?(builder: SlashCommandSubcommandBuilder): unknown;
}

/**
 * One command from its parts. Those that have buttons must differ in name, whatever their groups.
 */
export function withSubcommands(
  definition: SlashCommandBuilder,
  parts: readonly Subcommand[],
): Command {
  const groups = new Map<string, SlashCommandSubcommandGroupBuilder>();
  function groupBuilder({ name, description }: Group): SlashCommandSubcommandGroupBuilder {
    const known = groups.get(name);
    if (known) return known;
    const builder = new SlashCommandSubcommandGroupBuilder()
      .setName(name)
      .setDescription(description);
    groups.set(name, builder);
    definition.addSubcommandGroup(builder);
    return builder;
  }

  for (const { name, description, group, options } of parts) {
    const parent = group ? groupBuilder(group) : definition;
    parent.addSubcommand((builder) => {
      options?.(builder);
      return builder.setName(name).setDescription(description);
    });
  }

  function partFor({ options: { subcommand, group } }: Typed): Subcommand | undefined {
    return parts.find((part) => part.name === subcommand && part.group?.name === group);
  }

  return {
    definition,
    async run(asked) {
      const part = partFor(asked.interaction);
      return part ? part.run(asked) : UNKNOWN;
    },
    async press(asked, [name, ...args]) {
      const part = parts.find((part) => part.name === name && part.press);
      return part?.press ? part.press(asked, args) : UNKNOWN;
    },
    async complete(asked) {
      const part = partFor(asked.interaction);
      return part?.complete ? part.complete(asked) : [];
    },
  };
}

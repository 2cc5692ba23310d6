/** A slash command, a subcommand or an option, as it is registered with Discord. */
export interface Definition {
  readonly name: string;
  readonly type?: number;
  readonly required?: boolean;
  readonly autocomplete?: boolean;
  readonly options?: readonly Definition[];
  readonly choices?: readonly { readonly value: string | number }[];
  readonly min_value?: number;
  readonly max_value?: number;
  readonly min_length?: number;
  readonly max_length?: number;
  readonly contexts?: readonly number[];
  readonly integration_types?: readonly number[];
  readonly default_member_permissions?: string | null;
}

const SUBCOMMAND_TYPES: readonly unknown[] = [1, 2];

function hasSubcommands({ options = [] }: Definition): boolean {
  return options.some(({ type }) => SUBCOMMAND_TYPES.includes(type));
}

function findChanges(released: Definition, current: Definition): string[] {
  const changes: string[] = [];
  if (current.type !== released.type) changes.push('has another type');
  if (released.autocomplete && !current.autocomplete) changes.push('no longer completes');
  // Discord does not let anyone run a command by itself once it has subcommands.
  if (hasSubcommands(current) && !hasSubcommands(released)) changes.push('now needs a subcommand');

  const permissions = current.default_member_permissions;
  if (permissions && permissions !== released.default_member_permissions) {
    changes.push('needs other permissions');
  }
  for (const list of ['contexts', 'integration_types'] as const) {
    const lost = released[list]?.filter((value) => !current[list]?.includes(value)) ?? [];
    if (lost.length > 0) changes.push(`has lost ${list} ${lost.join(', ')}`);
  }
  for (const bound of ['min_value', 'min_length'] as const) {
    const isRaised = (current[bound] ?? -Infinity) > (released[bound] ?? -Infinity);
    if (isRaised) changes.push(`has a tighter ${bound}`);
  }
  for (const bound of ['max_value', 'max_length'] as const) {
    const isLowered = (current[bound] ?? Infinity) < (released[bound] ?? Infinity);
    if (isLowered) changes.push(`has a tighter ${bound}`);
  }
  if (current.choices) {
    if (!released.choices) changes.push('now takes only its choices');
    const offered = current.choices.map(({ value }) => value);
    for (const { value } of released.choices ?? []) {
      if (!offered.includes(value)) changes.push(`has lost the choice ${value}`);
    }
  }
  return changes;
}

/** The ways in which something that a player could type in the release would no longer work. */
export function findSlashCommandBreaks(
  released: readonly Definition[],
  current: readonly Definition[],
  prefix = '/',
): string[] {
  const breaks: string[] = [];
  for (const before of released) {
    const place = prefix + before.name;
    const after = current.find(({ name }) => name === before.name);
    if (!after) {
      breaks.push(`${place} is lost`);
      continue;
    }
    breaks.push(...findChanges(before, after).map((change) => `${place} ${change}`));
    breaks.push(...findSlashCommandBreaks(before.options ?? [], after.options ?? [], `${place} `));
  }
  for (const after of current) {
    const wasRequired = released.find(({ name }) => name === after.name)?.required;
    if (after.required && !wasRequired) breaks.push(`${prefix}${after.name} is now required`);
  }
  return breaks;
}

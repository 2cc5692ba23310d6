import { isDeepStrictEqual } from 'node:util';
import { definitions } from '@parlor/bot/application';
import { reasonOf } from '../reason.ts';
import { type Finding, fault, ok, skipped } from './finding.ts';
import type { Installation } from './installation.ts';
import type { KnownApplication } from './token.ts';

interface Command {
  readonly name: string;
  readonly type?: number | undefined;
}

const SLASH_COMMAND = 1;
/** Discord makes this one itself, for an Activity. */
const ENTRY_POINT = 4;
const MOST_NAMED = 5;

/** What decides how a command is typed. Discord adds ids and defaults of its own to the rest. */
const COMPARED_FIELDS = new Set([
  'name',
  'description',
  'type',
  'default_member_permissions',
  'options',
  'required',
  'autocomplete',
  'choices',
  'value',
  'min_value',
  'max_value',
  'min_length',
  'max_length',
]);

const CURES = {
  local: 'Start `parlor serve` again, or run `npm run deploy -- --bot`. Either registers them.',
  remote: 'Start `parlor bot` again, which registers them.',
  worker: 'Run `npm run deploy`, which registers them.',
};

/** Discord leaves some of these out of what it gives back, and puts others in. */
function isUnset(value: unknown): boolean {
  if (Array.isArray(value)) return value.length === 0;
  return value === undefined || value === null || value === false || value === '';
}

function comparable(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(comparable);
  if (typeof value !== 'object' || value === null) return value;
  const fields = Object.entries(value).filter(
    ([name, field]) => COMPARED_FIELDS.has(name) && !isUnset(field),
  );
  return Object.fromEntries(fields.map(([name, field]) => [name, comparable(field)]));
}

const shapeOf = (command: Command): unknown =>
  comparable({ ...command, type: command.type ?? SLASH_COMMAND });

function listed(label: string, commands: readonly Command[]): string[] {
  if (commands.length === 0) return [];
  const names = commands.slice(0, MOST_NAMED).map(({ name }) => `/${name}`);
  const more = commands.length > MOST_NAMED ? ` and ${commands.length - MOST_NAMED} more` : '';
  return [`${label}: ${names.join(', ')}${more}.`];
}

/** A sentence for each way in which Discord's list is not this version's. */
export function findDifferences(wanted: readonly Command[], all: readonly Command[]): string[] {
  const registered = all.filter(({ type }) => type !== ENTRY_POINT);
  const hasName = (list: readonly Command[], { name }: Command): boolean =>
    list.some((other) => other.name === name);
  const isCurrent = (command: Command): boolean =>
    registered.some((other) => isDeepStrictEqual(shapeOf(other), shapeOf(command)));

  const missing = wanted.filter((command) => !hasName(registered, command));
  const changed = wanted.filter((command) => hasName(registered, command) && !isCurrent(command));
  const unknown = registered.filter((command) => !hasName(wanted, command));
  return [
    ...listed('Missing', missing),
    ...listed('Not as in this version', changed),
    ...listed('Unknown to this version', unknown),
  ];
}

export async function checkCommands(
  known: KnownApplication | undefined,
  { kind }: Installation,
): Promise<Finding> {
  if (!known) return skipped('Discord lists them only for a working token.');
  let registered: Command[];
  try {
    registered = await known.application.registeredCommands(known.facts.id);
  } catch (error) {
    return skipped(`Discord did not list them (${reasonOf(error)}).`);
  }
  const wanted = definitions();
  const differences = findDifferences(wanted, registered);
  if (differences.length === 0) return ok(`All ${wanted.length} are registered.`);
  return fault([...differences, CURES[kind]].join(' '));
}

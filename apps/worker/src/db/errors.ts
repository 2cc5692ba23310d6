/**
 * What the database itself said. Drizzle's wrapping lists the query's values, which a player may
 * have chosen.
 */
export function databaseMessage(error: unknown): string {
  if (!(error instanceof Error)) return '';
  return error.cause instanceof Error ? databaseMessage(error.cause) : error.message;
}

/** The only constraints that a race can break: see `nextVersion`. Any other that fails is a bug. */
const LOST_RACES = [
  'NOT NULL constraint failed: wallets.version',
  'NOT NULL constraint failed: games.version',
  'NOT NULL constraint failed: rooms.version',
];

/** After one of these, a write may or may not have happened. */
const TRANSIENT_ERRORS = [
  'Network connection lost',
  'caused object to be reset',
  'reset because its code was updated',
  'transient issue',
  'is overloaded',
];

export const isLostRace = (error: unknown): boolean =>
  LOST_RACES.some((text) => databaseMessage(error).includes(text));

export const isTransient = (error: unknown): boolean =>
  TRANSIENT_ERRORS.some((text) => databaseMessage(error).includes(text));

const LONGEST_LOGGED = 200;
/** As long as an id, or a secret. */
const LONG_HEX = /[\da-f]{10,}/gi;

/**
 * An error as the log may have it: the innermost cause only, with anything like a secret blanked.
 */
export function safeMessage(error: unknown): string {
  if (!(error instanceof Error)) return 'unknown';
  if (error.cause instanceof Error) return safeMessage(error.cause);
  // JSON.parse quotes the text that it could not read, which may be a game's state.
  if (error instanceof SyntaxError) return error.name;
  const [firstLine = ''] = error.message.split('\n');
  return `${error.name}: ${firstLine.slice(0, LONGEST_LOGGED).replace(LONG_HEX, '…')}`;
}

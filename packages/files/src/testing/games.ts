import { type GamesOptions, readGames } from '../bowling/read.ts';

type File = string | Uint8Array;

export const read = (file: File, options?: GamesOptions) =>
  readGames(typeof file === 'string' ? Buffer.from(file) : file, options);

/** The games and the reading of a file that must not be refused. */
export function understood(file: File, options?: GamesOptions) {
  const result = read(file, options);
  if (!result.ok) throw new Error(result.error.detail);
  return result.value;
}

export const games = (file: File, options?: GamesOptions) => understood(file, options).games;

/** Each line's total, or why it has none. */
export const totals = (file: File, options?: GamesOptions) =>
  games(file, options).map((game) => ('error' in game ? game.error.detail : game.total));

/** Each game as `Ida 150`, with its date if it has one. */
export const bowled = (file: File, options?: GamesOptions) =>
  games(file, options).map((game) =>
    'error' in game
      ? game.error.detail
      : [game.player, game.total, game.date].filter((part) => part !== undefined).join(' '),
  );

/** The reading of a file that is refused as unclear. */
export function unclear(file: File, options?: GamesOptions) {
  const result = read(file, options);
  if (result.ok || result.error.code !== 'unclear-file' || !result.error.reading) {
    throw new Error('The file is not unclear.');
  }
  return result.error.reading;
}

import { readGames } from '../bowling/read.ts';

type File = string | Uint8Array;

export const read = (file: File) => readGames(typeof file === 'string' ? Buffer.from(file) : file);

export function games(file: File) {
  const result = read(file);
  if (!result.ok) throw new Error(result.error.detail);
  return result.value;
}

/** Each line's total, or why it has none. */
export const totals = (file: File) => games(file).map((game) => ('error' in game ? game.error.detail : game.total));

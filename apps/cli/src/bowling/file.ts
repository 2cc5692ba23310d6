import type { BowlingRules } from '@parlor/core/internal';
import { type GameLine, readGames, type ScoredLine } from '@parlor/files';

function summary({ total, player, complete }: ScoredLine): string {
  return [String(total), player, complete ? '' : '(unfinished)'].filter(Boolean).join('\t');
}

function remarks(game: GameLine): string[] {
  if ('error' in game) return [game.error.detail];
  const differs =
    game.recorded === undefined ? '' : `The file says ${game.recorded}, but the game scores ${game.total}.`;
  return [differs, game.card?.notice ?? '', game.dateError ?? ''].filter(Boolean);
}

export function printGames(bytes: Uint8Array, rules: BowlingRules, json: boolean): void {
  const read = readGames(bytes, rules);
  if (!read.ok) throw new Error(read.error.detail);
  const games = read.value;
  const scored = games.filter((game) => 'total' in game);
  const notes = games.flatMap((game) => remarks(game).map((remark) => `Line ${game.line}: ${remark}`));
  if (json) console.log(JSON.stringify({ games }, null, 2));
  else if (scored.length > 0) console.log(scored.map(summary).join('\n'));
  if (notes.length > 0) console.error(notes.join('\n'));
  if (scored.length < games.length) process.exitCode = 1;
}

import { nameKey } from '@parlor/core/internal';
import type { GameLine, Place, ScoredLine } from '@parlor/files';
import { columnsOf, gameId } from './games.ts';

/** A game from a file, as a league keeps it. */
export type FileGame = ReturnType<typeof columnsOf> & {
  readonly id: string;
  readonly bowler: string;
  readonly date: string | null;
  readonly number: number;
  readonly total: number;
};

/** Says why a line was not saved, or that it was saved otherwise than it stands. */
type Remark = Place & { readonly detail: string };

function whyNotSaved({ dateError, complete }: ScoredLine): string | undefined {
  return dateError ?? (complete ? undefined : 'The game is not finished.');
}

/**
 * A game is known by its bowler, date and number. With no date, the file's name stands in for one.
 */
export function gamesOf(
  lines: readonly GameLine[],
  fileName: string,
  usualBowler: string,
): { games: FileGame[]; remarks: Remark[] } {
  const games = new Map<string, FileGame>();
  const remarks: Remark[] = [];
  const linesOfDay = new Map<string, number>();
  for (const line of lines) {
    const remark = (detail: string): number =>
      remarks.push({ line: line.line, tab: line.tab, detail });
    const bowler = line.player ?? usualBowler;
    const date = 'error' in line ? undefined : line.date;
    const day = gameId(nameKey(bowler), date ?? fileName);
    // A line that is skipped keeps its place, so that mending it later does not renumber the
    // others.
    const place = (linesOfDay.get(day) ?? 0) + 1;
    linesOfDay.set(day, place);

    const refusal = 'error' in line ? line.error.detail : whyNotSaved(line);
    if (refusal !== undefined || 'error' in line) {
      remark(`Not saved. ${refusal}`);
      continue;
    }
    const number = line.number ?? place;
    // Without dates, game numbers may start again each week.
    const id = gameId(day, date ? number : place);
    if (games.has(id)) {
      remark('Not saved. An earlier line has the same bowler, date and game number.');
      continue;
    }
    if (line.recorded !== undefined) {
      remark(`Saved as ${line.total}, though the file says ${line.recorded}.`);
    }
    if (line.card?.notice) remark(line.card.notice);
    games.set(id, {
      id,
      bowler,
      date: date ?? null,
      number,
      total: line.total,
      ...columnsOf(line.card),
    });
  }
  return { games: [...games.values()], remarks };
}

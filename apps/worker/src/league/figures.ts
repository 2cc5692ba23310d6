import { bowlersOf, type Figures, figuresOf, nameKey } from '@parlor/core/internal';
import { EXPORT_HEADINGS, writeCsv } from '@parlor/files';
import type { Draft } from '../books/draft.ts';
import { transact } from '../books/transact.ts';
import type { Call } from '../http/env.ts';
import { Problem } from '../http/problem.ts';
import { selectGames } from './games.ts';

type SavedGame = Awaited<ReturnType<typeof selectGames>>[number];

const CHARTED_GAMES = 60;
const LISTED_GAMES = 25;

function withGames<Answer>(
  c: Call,
  use: (games: SavedGame[], draft: Draft) => Answer,
): Promise<Answer> {
  return transact(c, {
    read: (db, caller) => [selectGames(db, caller)],
    decide: (draft, [games]) => use(games, draft),
  });
}

function viewGame({ id, bowler, date, number, total, sheet, wallet }: SavedGame) {
  return { id, bowler, date, number, total, sheet, selfSaved: wallet !== null };
}

export function showStandings(c: Call) {
  return withGames(c, (games, { settings }) => {
    const counted = games.filter(({ wallet }) => settings.selfSavedCount || wallet === null);
    const sorted = bowlersOf(counted)
      .map(({ name, games }): Figures & { name: string } => ({
        name,
        ...figuresOf(games, settings),
      }))
      .sort((a, b) => b.average - a.average || b.games - a.games);
    let rank = 0;
    const bowlers = sorted.map((bowler, index) => {
      if (bowler.average !== sorted[index - 1]?.average) rank = index + 1;
      return { rank, ...bowler };
    });
    return {
      bowlers,
      handicapBasis: settings.handicapBasis,
      handicapPercent: settings.handicapPercent,
    };
  });
}

/** A bowler by name, or else the caller. */
export function showBowler(c: Call, name: string | undefined) {
  return withGames(c, (games, { wallet, settings }) => {
    const bowlers = bowlersOf(games);
    const wanted = nameKey(name ?? wallet.name ?? '');
    const named = bowlers.filter((bowler) => nameKey(bowler.name) === wanted);
    const own =
      bowlers.find((bowler) => bowler.wallet === wallet.id) ??
      named.find((bowler) => bowler.wallet === null);
    const bowler = name === undefined ? own : named[0];
    if (!bowler)
      throw new Problem(
        'not-found',
        name ? 'No games are saved under that name.' : 'You have no saved games yet.',
      );
    return {
      name: bowler.name,
      ...figuresOf(bowler.games, settings),
      recent: bowler.games.slice(-CHARTED_GAMES).map(viewGame),
    };
  });
}

/** The newest games whose bowler, date or total has each of the words. */
export function findGames(c: Call, search: string) {
  const words = nameKey(search).split(' ');
  return withGames(c, (games) => {
    const found = games.filter(({ bowler, date, total }) =>
      words.every((word) => nameKey(`${bowler} ${date} ${total}`).includes(word)),
    );
    return { games: found.slice(-LISTED_GAMES).reverse().map(viewGame) };
  });
}

export function exportGames(c: Call): Promise<string> {
  return withGames(c, (games) =>
    writeCsv([
      EXPORT_HEADINGS,
      ...games.map(({ bowler, date, number, sheet, rules, total }) => [
        bowler,
        date,
        number,
        sheet,
        rules,
        total,
      ]),
    ]),
  );
}

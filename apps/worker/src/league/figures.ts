import { figuresOf, findBowler, nameKey, standingsOf } from '@parlor/core/internal';
import { EXPORT_HEADINGS, writeCsv } from '@parlor/files';
import type { Action } from '../engine/engine.ts';
import { Problem } from '../engine/problem.ts';
import { transact } from '../engine/transact.ts';
import type { Transaction } from '../engine/transaction.ts';
import { selectGames } from './games.ts';

type SavedGame = Awaited<ReturnType<typeof selectGames>>[number];

const CHARTED_GAMES = 60;
const LISTED_GAMES = 25;

function withGames<Answer>(
  action: Action,
  use: (games: SavedGame[], tx: Transaction) => Answer,
): Promise<Answer> {
  return transact(action, {
    read: (db, actor) => [selectGames(db, actor)],
    decide: (tx, [games]) => use(games, tx),
  });
}

function viewGame({ id, bowler, date, number, total, sheet, wallet }: SavedGame) {
  return { id, bowler, date, number, total, sheet, selfSaved: wallet !== null };
}

export function showStandings(action: Action) {
  return withGames(action, (games, { settings }) => {
    const bowlers = standingsOf(games, settings);
    return {
      bowlers,
      handicapBasis: settings.handicapBasis,
      handicapPercent: settings.handicapPercent,
    };
  });
}

/** A bowler by name, or else the player who asks. */
export function showBowler(action: Action, name: string | undefined) {
  return withGames(action, (games, { wallet, settings }) => {
    const bowler = findBowler(games, name, wallet);
    if (!bowler) {
      throw new Problem(
        'not-found',
        name ? 'No games are saved under that name.' : 'You have no saved games yet.',
      );
    }
    return {
      name: bowler.name,
      ...figuresOf(bowler.games, settings),
      recent: bowler.games.slice(-CHARTED_GAMES).map(viewGame),
    };
  });
}

/** The newest games whose bowler, date or total has each of the words. */
export function findGames(action: Action, search: string) {
  const words = nameKey(search).split(' ');
  return withGames(action, (games) => {
    const found = games.filter(({ bowler, date, total }) =>
      words.every((word) => nameKey(`${bowler} ${date} ${total}`).includes(word)),
    );
    return { games: found.slice(-LISTED_GAMES).reverse().map(viewGame) };
  });
}

export function exportGames(action: Action): Promise<string> {
  return withGames(action, (games) => {
    const rows = games.map(({ bowler, date, number, sheet, rules, total }) => [
      bowler,
      date,
      number,
      sheet,
      rules,
      total,
    ]);
    return writeCsv([EXPORT_HEADINGS, ...rows], { bowlersFirst: true });
  });
}

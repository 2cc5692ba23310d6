import type { RoomSettings } from '../room/settings.ts';
import type { CardStats } from './card.ts';

export type Chances = Pick<CardStats, 'strikes' | 'firstBalls' | 'spares' | 'spareChances'>;

export interface LeagueGame {
  readonly total: number;
  /** As YYYY-MM-DD. */
  readonly date: string | null;
  /** Null for a game known by its total alone. */
  readonly chances: Chances | null;
}

export interface Figures {
  games: number;
  /** Rounded down to two decimals, so that it never shows a whole number that the handicap does not use. */
  average: number;
  highGame: number;
  /** The best three games in a row on one date. */
  highSeries: number | null;
  /** From 0 to 1. */
  strikeRate: number | null;
  spareRate: number | null;
  handicap: number;
}

type HandicapRule = Pick<RoomSettings, 'handicapBasis' | 'handicapPercent'>;

const SERIES = 3;

export function handicap(
  average: number,
  { handicapBasis, handicapPercent }: HandicapRule,
): number {
  // Multiplying first keeps it exact: 70 * 0.7 is just under 49 in floating point.
  return Math.max(0, Math.floor(((handicapBasis - Math.floor(average)) * handicapPercent) / 100));
}

function highSeries(games: readonly LeagueGame[]): number | null {
  let best: number | null = null;
  games.forEach(({ date }, index) => {
    const series = games.slice(index, index + SERIES);
    if (date === null || series.length < SERIES || series.some((game) => game.date !== date))
      return;
    best = Math.max(
      best ?? 0,
      series.reduce((sum, { total }) => sum + total, 0),
    );
  });
  return best;
}

/** One bowler's figures, from at least one game, in the order bowled. */
export function figuresOf(games: readonly LeagueGame[], rule: HandicapRule): Figures {
  const sum = (count: keyof Chances): number =>
    games.reduce((all, { chances }) => all + (chances?.[count] ?? 0), 0);
  const rate = (made: number, chances: number): number | null =>
    chances > 0 ? made / chances : null;
  const pins = games.reduce((all, { total }) => all + total, 0);
  const average = Math.floor((100 * pins) / games.length) / 100;
  return {
    games: games.length,
    average,
    highGame: games.reduce((high, { total }) => Math.max(high, total), 0),
    highSeries: highSeries(games),
    strikeRate: rate(sum('strikes'), sum('firstBalls')),
    spareRate: rate(sum('spares'), sum('spareChances')),
    handicap: handicap(average, rule),
  };
}

/** One spelling for the ways in which a name gets typed. */
export function nameKey(name: string): string {
  return name.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();
}

export interface Bowler<Game> {
  readonly name: string;
  /** The wallet of the player who saved games under this name, if one did. */
  readonly wallet: string | null;
  readonly games: Game[];
}

/** Games by bowler. A name from a file joins a player's own games only if exactly one player goes by it. */
export function bowlersOf<Game extends { bowler: string; wallet: string | null }>(
  games: readonly Game[],
): Bowler<Game>[] {
  const players = new Map<string, string | null>();
  for (const { bowler, wallet } of games) {
    const known = players.get(nameKey(bowler));
    if (wallet)
      players.set(nameKey(bowler), known === undefined || known === wallet ? wallet : null);
  }
  const bowlers = new Map<string, Bowler<Game>>();
  for (const game of games) {
    const wallet = game.wallet ?? players.get(nameKey(game.bowler)) ?? null;
    const key = wallet ?? `name ${nameKey(game.bowler)}`;
    const bowler = bowlers.get(key) ?? { name: game.bowler, wallet, games: [] };
    bowler.games.push(game);
    bowlers.set(key, bowler);
  }
  return [...bowlers.values()];
}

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
  /**
   * Rounded down to two decimals, so that it never shows a whole number that the handicap does not
   * use.
   */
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

function pinsIn(games: readonly LeagueGame[]): number {
  return games.reduce((sum, { total }) => sum + total, 0);
}

function highSeries(games: readonly LeagueGame[]): number | null {
  let best: number | null = null;
  for (const [index, { date }] of games.entries()) {
    if (date === null) continue;
    const series = games.slice(index, index + SERIES);
    const isSeries = series.length === SERIES && series.every((game) => game.date === date);
    if (!isSeries) continue;
    const pins = pinsIn(series);
    if (best === null || pins > best) best = pins;
  }
  return best;
}

/** One bowler's figures, from at least one game, in the order bowled. */
export function figuresOf(games: readonly LeagueGame[], rule: HandicapRule): Figures {
  const sum = (count: keyof Chances): number =>
    games.reduce((all, { chances }) => all + (chances?.[count] ?? 0), 0);
  const rate = (made: number, chances: number): number | null =>
    chances > 0 ? made / chances : null;
  const average = Math.floor((100 * pinsIn(games)) / games.length) / 100;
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

/** Whose a game is. Only a game that a player saved has a wallet; one from a file has a name. */
interface Attribution {
  readonly bowler: string;
  readonly wallet: string | null;
}

/** The wallet of the player who goes by each name, or null where several players do. */
function walletsByName(games: readonly Attribution[]): Map<string, string | null> {
  const wallets = new Map<string, string | null>();
  for (const { bowler, wallet } of games) {
    if (!wallet) continue;
    const name = nameKey(bowler);
    const isShared = wallets.has(name) && wallets.get(name) !== wallet;
    wallets.set(name, isShared ? null : wallet);
  }
  return wallets;
}

/**
 * Games by bowler. A name from a file joins a player's own games only if exactly one player goes by
 * it.
 */
export function bowlersOf<Game extends Attribution>(games: readonly Game[]): Bowler<Game>[] {
  const players = walletsByName(games);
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

/** The bowler of that name or, if no name is given, the player who is asking. */
export function findBowler<Game extends Attribution>(
  games: readonly Game[],
  name: string | undefined,
  asker: { readonly id: string; readonly name: string | null },
): Bowler<Game> | undefined {
  const bowlers = bowlersOf(games);
  const goingBy = (wanted: string): Bowler<Game>[] =>
    bowlers.filter((bowler) => nameKey(bowler.name) === nameKey(wanted));
  if (name !== undefined) return goingBy(name)[0];

  const own = bowlers.find(({ wallet }) => wallet === asker.id);
  if (own) return own;
  if (asker.name === null) return undefined;
  // Games from a file may be the asker's, but those of another player of the same name are not.
  return goingBy(asker.name).find(({ wallet }) => wallet === null);
}

export interface RankedBowler extends Figures {
  /** From 1. Bowlers with the same average share a rank. */
  rank: number;
  name: string;
}

/**
 * The league's bowlers by average, and then by games bowled. The games come in the order bowled.
 */
export function standingsOf(
  games: readonly (LeagueGame & Attribution)[],
  settings: HandicapRule & Pick<RoomSettings, 'selfSavedCount'>,
): RankedBowler[] {
  const counted = settings.selfSavedCount ? games : games.filter(({ wallet }) => wallet === null);
  const bowlers = bowlersOf(counted)
    .map((bowler) => ({ name: bowler.name, ...figuresOf(bowler.games, settings) }))
    .sort((a, b) => b.average - a.average || b.games - a.games);

  const standings: RankedBowler[] = [];
  for (const bowler of bowlers) {
    const above = standings.at(-1);
    const rank = above?.average === bowler.average ? above.rank : standings.length + 1;
    standings.push({ rank, ...bowler });
  }
  return standings;
}

import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../room/settings.ts';
import { bowlersOf, figuresOf, findBowler, handicap, standingsOf } from './league.ts';

test.each([
  [133, 230, 90, 87],
  [133.99, 230, 90, 87],
  [150, 220, 70, 49],
  [240, 220, 90, 0],
])(
  'an average of %d, at a basis of %i and %i%%, gets %i',
  (average, handicapBasis, handicapPercent, expected) => {
    expect(handicap(average, { handicapBasis, handicapPercent })).toBe(expected);
  },
);

test('a series is three games on one date, and rates leave out games known by their total alone', () => {
  const chances = { strikes: 3, firstBalls: 12, spares: 4, spareChances: 8 };
  const games = [
    [100, '01'],
    [110, '01'],
    [120, '01'],
    [200, '02'],
    [201, '02'],
  ].map(([total, day], index) => ({
    total,
    date: `2026-01-${day}`,
    chances: index === 0 ? chances : null,
  }));
  expect(figuresOf(games, DEFAULT_SETTINGS)).toEqual({
    games: 5,
    average: 146.2,
    highGame: 201,
    highSeries: 330,
    strikeRate: 0.25,
    spareRate: 0.5,
    handicap: 66,
  });
});

test('two players of one name stay two bowlers', () => {
  const count = (...wallets) =>
    bowlersOf(wallets.map((wallet) => ({ bowler: wallet ? 'Ada' : 'ADA', wallet }))).length;
  expect([count('a', null), count('a', 'b'), count('a', 'b', null)]).toEqual([1, 2, 3]);
});

const game = (bowler, total, wallet = null) => ({
  bowler,
  total,
  wallet,
  date: null,
  chances: null,
});

test('equal averages share a rank, the bowler with more games first, and the next rank is skipped', () => {
  const games = [
    game('Dee', 100),
    game('Bob', 150),
    game('Cy', 140),
    game('Cy', 160),
    game('Ada', 200),
  ];
  const settings = { handicapBasis: 220, handicapPercent: 90, selfSavedCount: true };
  expect(standingsOf(games, settings)).toMatchObject([
    { rank: 1, name: 'Ada', average: 200, handicap: 18 },
    { rank: 2, name: 'Cy', average: 150, games: 2 },
    { rank: 2, name: 'Bob', average: 150, games: 1 },
    { rank: 4, name: 'Dee', average: 100, handicap: 108 },
  ]);
  expect(standingsOf([], settings)).toEqual([]);
});

test('games that players saved themselves count only where the room allows it', () => {
  const games = [game('Ada', 100), game('Ada', 300, 'a'), game('Bob', 250, 'b')];
  const averages = (selfSavedCount) =>
    standingsOf(games, { ...DEFAULT_SETTINGS, selfSavedCount }).map(
      ({ name, average }) => `${name} ${average}`,
    );
  expect(averages(true)).toEqual(['Bob 250', 'Ada 200']);
  expect(averages(false)).toEqual(['Ada 100']);
});

test("a bowler is found by name however it is typed, and a player's own games by their wallet", () => {
  const games = [game('Ada', 100, 'a'), game('Bob Ray', 200)];
  const find = (name, asker) => findBowler(games, name, asker)?.name;
  expect(find(' bob  RAY', { id: 'a', name: 'Ada' })).toBe('Bob Ray');
  expect(find('Cy', { id: 'a', name: 'Ada' })).toBeUndefined();
  expect(find(undefined, { id: 'a', name: 'Bob Ray' })).toBe('Ada');
});

test("a player with no saved games is shown a file's games in their name, but not another player's", () => {
  const games = [game('Ada', 100, 'a'), game('Bob', 200)];
  expect(findBowler(games, undefined, { id: 'b', name: 'bob' })?.name).toBe('Bob');
  expect(findBowler(games, undefined, { id: 'b', name: 'Ada' })).toBeUndefined();
  expect(findBowler(games, undefined, { id: 'b', name: null })).toBeUndefined();
});

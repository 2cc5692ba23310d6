import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../room/settings.ts';
import { bowlersOf, figuresOf, handicap } from './league.ts';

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

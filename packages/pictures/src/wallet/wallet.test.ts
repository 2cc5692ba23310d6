import { test } from 'vitest';
import { leaderboardPicture } from '../leaderboard/leaderboard.ts';
import { expectLegible, HOSTILE_NAMES } from '../testing/legible.ts';
import { walletPicture } from './wallet.ts';

test.each([[[0]], [[500]], [[10 ** 15, 0, 1_000_500]]])(
  'a chart of the balances %j is legible',
  (balances) => {
    expectLegible(
      walletPicture(
        'W'.repeat(64),
        balances.map((balance) => ({ balance, at: '2026-01-01T00:00:00Z' })),
      ),
    );
  },
);

test('a leaderboard holds any names beside the largest sums', () => {
  const places = HOSTILE_NAMES.map((name) => ({ rank: 100, name, score: -9e15, you: true }));
  expectLegible(leaderboardPicture({ game: 'casino', season: 1, places }));
});

import { playAlone, yahtzee } from '@parlor/core/internal';
import { test } from 'vitest';
import { expectLegible, HOSTILE_NAMES } from '../testing/legible.ts';
import { reviewPicture } from './review.ts';
import { yahtzeePicture } from './table.ts';

const { seats, ...finished } = playAlone('greedy', 'official', 'a');

test.each([1, 2, 3, 6])('a table of %i is legible on a phone, in play and at the end', (count) => {
  const table = {
    ...finished,
    seats: HOSTILE_NAMES.slice(-count).map((player) => ({
      ...seats[0],
      player,
      extraYahtzees: 12,
    })),
  };
  const turn = { seat: 0, rolls: [[1, 2, 3, 4, 5]], keeps: [], held: [] };
  for (const state of [
    { ...table, played: Array(13 * count) },
    { ...table, status: 'open', turn },
  ]) {
    expectLegible(
      yahtzeePicture(yahtzee.view(state, { player: HOSTILE_NAMES.at(-1), nameOf: String }).value),
    );
  }
});

test('the review of a freak game is legible', () => {
  expectLegible(
    reviewPicture({
      total: 1575,
      par: 254.59,
      luck: 1420.41,
      mistakes: 100,
      expected: [254.59, 1575],
    }),
  );
});

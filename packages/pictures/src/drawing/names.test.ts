import { playAlone, yahtzee } from '@parlor/core/internal';
import { expect, test } from 'vitest';
import {
  duelPicture,
  leaderboardPicture,
  standingsPicture,
  tablePicture,
  walletPicture,
  yahtzeePicture,
} from '../index.ts';
import { expectLegible } from '../testing/legible.ts';

/** The last is as long as a name in Discord can be. */
const NAMES = ['Optimal', 'Plucky Badger', 'Maximilian Featherstonehaugh III'];

const { seats, ...finished } = playAlone('greedy', 'house', 'a');

function yahtzeeTable(name, count, changes) {
  const players = [name, 'Orderly', 'Bob', 'Cy', 'Di', 'Ed'].slice(0, count);
  const seated = players.map((player, at) => ({ ...seats[0], player, extraYahtzees: count - at }));
  const table = { ...finished, seats: seated, played: Array(13 * count), ...changes };
  return yahtzeePicture(yahtzee.view(table, { player: name, nameOf: String }).value);
}

const inPlay = {
  status: 'open',
  played: [],
  turn: { seat: 0, rolls: [[1, 2, 3, 4, 5]], keeps: [], held: [] },
};

function picturesOf(name) {
  const figures = { games: 3, average: 200, highGame: 250, handicap: 9 };
  return [
    ...[1, 2, 4, 6].flatMap((count) => [
      yahtzeeTable(name, count),
      yahtzeeTable(name, count, inPlay),
    ]),
    tablePicture({ name, balance: 500, tie: { pays: 'push' }, round: null }),
    duelPicture({ bet: 5, names: [name, 'Bob'], ending: 'fought', winner: 0, rolls: [[6, 1]] }),
    walletPicture(name, [{ balance: 500, at: '2026-01-01' }]),
    leaderboardPicture({ game: 'money', season: 1, places: [{ rank: 1, name, score: 500 }] }),
    standingsPicture([{ rank: 1, name, ...figures }], 'Season 1'),
  ];
}

test.each(NAMES)('no picture cuts %j, or breaks one of its words', (name) => {
  for (const picture of picturesOf(name)) {
    const drawn = picture.svg.match(/<text.*?<\/text>/g).join('\n');
    expect(drawn).not.toContain('…');
    for (const word of name.split(' ')) expect(drawn).toContain(word);
    expectLegible(picture);
  }
});

import { expect, test } from 'vitest';
import { expectLegible, HOSTILE_NAMES } from '../testing/legible.ts';
import { tablePicture } from './table.ts';

const tie = { pays: 'fixed', amount: 10 ** 15 };
const round = { bet: 10 ** 15, casino: 6, player: 6, outcome: 'tie', net: 10 ** 15 };

test.each(HOSTILE_NAMES)('the table of %j holds its text, at the largest sums too', (name) => {
  expectLegible(tablePicture({ name, balance: 10 ** 15, tie, round }));
});

test('a square is empty until its die is rolled', () => {
  const dice = (round) =>
    tablePicture({ name: 'Ada', balance: 500, tie, round }).svg.split('class="die"').length - 1;
  expect([
    dice(null),
    dice({ ...round, player: null, outcome: null, net: null }),
    dice(round),
  ]).toEqual([0, 1, 2]);
});

test('a name is drawn in fonts that have its glyphs, or not at all', () => {
  const drawn = (name) =>
    tablePicture({ name, balance: 0, tie, round: null }).svg.replace(/<title>.*<\/title>/, '');
  expect(drawn('李雷')).toMatch(/'Noto Sans SC'[^>]*>李雷</);
  expect(drawn('𝓐𝓭𝓪꧂')).toContain(">Ada's Casino<");
  expect(drawn('꧁꧂')).toContain(">Player's Casino<");
});

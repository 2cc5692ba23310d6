import { expect, test } from 'vitest';
import { expectLegible, HOSTILE_NAMES } from '../testing/legible.ts';
import { duelPicture } from './duel.ts';

const waiting = { bet: 50, names: ['Ada', 'Bob'], ending: null, winner: null, rolls: [] };

function wonByTaker(ties) {
  const rolls = [...Array(ties).fill([3, 3]), [2, 5]];
  return { ...waiting, ending: 'fought', winner: 1, rolls };
}

test.each(HOSTILE_NAMES)('a duel of %j holds its text, at the largest sums too', (name) => {
  for (const duel of [waiting, wonByTaker(12)]) {
    expectLegible(duelPicture({ ...duel, bet: 10 ** 15, names: [name, name] }));
  }
});

test.each([null, 'cancelled', 'expired', 'ended', 'void'])(
  'an open challenge whose ending is %s holds its text',
  (ending) => {
    expectLegible(duelPicture({ ...waiting, bet: 10 ** 15, names: ['Ada', null], ending }));
  },
);

test('the last roll is drawn, and every tie before it', () => {
  const dice = (duel) => duelPicture(duel).svg.split('class="die"').length - 1;
  expect([waiting, wonByTaker(0), wonByTaker(1), wonByTaker(9)].map(dice)).toEqual([0, 2, 4, 20]);
  expect(duelPicture(wonByTaker(9)).svg).toContain('>After 9 ties<');
});

test('the winner is named in the picture and in its description', () => {
  const { svg, description } = duelPicture(wonByTaker(0));
  expect(svg).toContain('>Bob takes the pot!<');
  expect(description).toBe('Bob beats Ada, 5 to 2, and takes the $100 pot.');
});

test('every viewer gets the same picture', () => {
  const seenBy = (you, name, balance) => duelPicture({ ...wonByTaker(1), you, name, balance });
  expect(seenBy(0, 'Ada', 450)).toEqual(seenBy(null, 'Cy', 9000));
});

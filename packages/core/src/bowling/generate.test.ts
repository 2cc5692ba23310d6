import { expect, test } from 'vitest';
import { naiveTotal } from '../testing/bowling.ts';
import { generateGames, USUAL_MIX } from './generate.ts';
import { scoreSheet } from './sheet.ts';

const generate = (recipe) => generateGames({ count: 1, seed: 'lane', ...USUAL_MIX, ...recipe });
const framesOf = ({ sheet }) => scoreSheet(sheet).value.frames;

test('frames are 30% strikes, 30% spares and 40% open', () => {
  const frames = generate({ count: 1000 }).flatMap(framesOf);
  const share = (holds) => frames.filter(holds).length / frames.length;
  expect(Math.abs(share(({ marks }) => marks[0] === 'X') - 0.3)).toBeLessThan(0.015);
  expect(Math.abs(share(({ marks }) => marks[1] === '/') - 0.3)).toBeLessThan(0.015);
});

test('the same seed gives the same sheets, and another seed others', () => {
  expect(generate({ count: 5 })).toEqual(generate({ count: 5 }));
  expect(generate({ seed: 'other' })).not.toEqual(generate({}));
});

test('every total from 0 to 300 can be had', () => {
  for (let total = 0; total <= 300; total++) {
    const [game] = generate({ total });
    expect(scoreSheet(game.sheet).value.complete).toBe(true);
    expect(naiveTotal(framesOf(game).flatMap(({ rolls }) => rolls))).toBe(total);
  }
});

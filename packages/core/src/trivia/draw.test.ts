import { expect, test } from 'vitest';
import { seededRandom } from '../fair/random.ts';
import { drawFromBank, drawFromPack } from './draw.ts';
import { arrange } from './show.ts';

const bankOf = (size, pictures) =>
  Array.from({ length: size }, (_, at) => ({
    id: `q${at}`,
    kind: `kind${at % 13}`,
    difficulty: 1 + (at % 5),
    text: '?',
    right: 'right',
    wrong: ['a', 'b', 'c'],
    picture: at < pictures ? 'A picture' : undefined,
  }));

test.each([
  [200, 80],
  [203, 84],
  [204, 150],
  [201, 201],
])('of %i questions with %i pictures, none repeats until all are seen', (size, pictures) => {
  const [bank, random] = [bankOf(size, pictures), seededRandom(String(size))];
  const asked = [];
  for (let seen = []; asked.length < 2 * size; ) {
    const next = drawFromBank(bank, seen, random);
    expect(next.drawn.filter(({ picture }) => picture).length).toBeGreaterThanOrEqual(2);
    expect(new Set(next.drawn).size).toBe(5);
    asked.push(...next.drawn.map(({ id }) => id));
    seen = next.seen;
  }
  const whole = size - (size % 5);
  expect(new Set(asked.slice(0, whole)).size).toBe(whole);
  expect(new Set(asked.slice(0, whole + 5)).size).toBe(size);
});

test('a show has five kinds and rises in difficulty, and the right answer falls on every letter alike', () => {
  const [bank, random] = [bankOf(1000, 500), seededRandom('show')];
  const letters = { a: 0, b: 0, c: 0, d: 0 };
  for (let show = 0; show < 200; show++) {
    const { drawn } = drawFromBank(bank, [], random);
    expect(new Set(drawn.map(({ kind }) => kind)).size).toBe(5);
    const asked = arrange(
      drawn.map((question) => ({ ...question, text: question.difficulty })),
      random,
      () => 'token',
    );
    expect(asked.map(({ text }) => text)).toEqual([1, 2, 3, 4, 5]);
    for (const { answer } of asked) letters[answer]++;
  }
  for (const count of Object.values(letters)) expect(Math.abs(count - 250)).toBeLessThan(50);
});

test("a pack's last questions are asked before any is repeated", () => {
  expect(drawFromPack(7, ['0', '1', '2', '3', '4', '5'], seededRandom('')).drawn).toEqual([
    '6',
    expect.any(String),
    expect.any(String),
  ]);
  expect(drawFromPack(1, ['0'], seededRandom('')).drawn).toEqual(['0']);
});

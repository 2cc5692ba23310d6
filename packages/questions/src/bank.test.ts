import { join } from 'node:path';
import { LIMITS } from '@parlor/core/internal';
import { drawable } from '@parlor/pictures/drawing';
import { Resvg } from '@resvg/resvg-js';
import { expect, test } from 'vitest';
import { buildBank } from './bank.ts';

const bank = buildBank();
const questions = bank.map(({ question }) => question);
const pictured = bank.flatMap(({ question, svg }) => (svg ? [{ ...question, svg }] : []));
const font = {
  loadSystemFonts: false,
  fontFiles: [join(import.meta.dirname, '../../pictures/generated/fonts/Rubik.ttf')],
};

function share(name: 'kind' | 'difficulty', value: string | number): number {
  return questions.filter((question) => question[name] === value).length / questions.length;
}

test('the bank is large and mixed', () => {
  expect(questions.length).toBeGreaterThan(1300);
  expect(pictured.length / questions.length).toBeGreaterThan(0.45);
  expect(pictured.length / questions.length).toBeLessThan(0.55);
  expect(new Set(questions.map(({ subject }) => subject)).size).toBeGreaterThanOrEqual(8);
  expect(questions.filter(({ kind }) => kind.startsWith('written-')).length).toBeGreaterThanOrEqual(
    150,
  );
  for (const kind of new Set(questions.map(({ kind }) => kind))) {
    expect(share('kind', kind), kind).toBeLessThan(0.12);
  }
  for (const level of [1, 2, 3, 4, 5]) expect(share('difficulty', level)).toBeGreaterThan(0.15);
});

test('no id, question or picture comes twice', () => {
  expect(new Set(questions.map(({ id }) => id)).size).toBe(bank.length);
  expect(new Set(bank.map(({ question, svg }) => `${question.text}${svg}`)).size).toBe(bank.length);
});

test('every build gives the same bank', () => {
  expect(buildBank()).toEqual(bank);
});

test('every question has three or four distinct choices, one of them right, in text that fits and draws', () => {
  for (const { id, text, right, wrong, difficulty } of questions) {
    const choices = [right, ...wrong];
    expect(id).toMatch(/^[0-9a-f]{8}$/);
    expect([1, 2, 3, 4, 5], text).toContain(difficulty);
    expect([3, 4], text).toContain(choices.length);
    expect(new Set(choices.map((choice) => choice.toLowerCase())).size, text).toBe(choices.length);
    expect(text.length, text).toBeLessThanOrEqual(LIMITS.questionLength);
    for (const choice of choices) {
      expect(choice.length, text).toBeLessThanOrEqual(LIMITS.choiceLength);
    }
    for (const line of [text, ...choices]) expect(drawable(line) || undefined).toBe(line);
  }
});

test('every picture is one light, self-contained SVG that draws something on its ground', () => {
  for (const { svg, kind, right, picture } of pictured) {
    const which = `${kind} ${right}`;
    expect(picture, which).toBeTruthy();
    expect(svg.length, which).toBeLessThan(60_000);
    expect(svg, which).toMatch(/^<svg xmlns="[^"]+" viewBox="0 0 400 260">/);
    expect(svg.slice(1), which).not.toMatch(
      /<(svg|title|desc|style|script|image|!)|style=|href="[^#]|url\([^#]|NaN/,
    );
    for (const [, id] of svg.matchAll(/(?:href="|url\()#([^")]+)/g)) {
      expect(svg, which).toContain(`id="${id}"`);
    }

    const { pixels } = new Resvg(svg, { font, fitTo: { mode: 'width', value: 200 } }).render();
    const colours = Array.from({ length: pixels.length / 4 }, (_, index) =>
      pixels.readUInt32BE(index * 4),
    );
    const ground = colours[200 * 2 + 100];
    expect(colours.filter((colour) => colour !== ground).length, which).toBeGreaterThan(300);
  }
});

test('no picture or description names its answer', () => {
  for (const { svg, picture, right } of pictured.filter(({ right }) => /^\D/.test(right))) {
    expect(
      `${picture} ${svg}`
        .toLowerCase()
        .split(/[^\p{L}]+/u)
        .join(' '),
      right,
    ).not.toContain(` ${right.toLowerCase()} `);
  }
});

test('answers agree with facts known from elsewhere', () => {
  const answer = (text: string) => questions.find((question) => question.text === text)?.right;
  expect(answer('What is the capital of Australia?')).toBe('Canberra');
  expect(answer('What is the chemical symbol for tungsten?')).toBe('W');
  expect(answer('Which element has atomic number 79?')).toBe('Gold');
});

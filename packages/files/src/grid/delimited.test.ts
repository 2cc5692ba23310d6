import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Budget } from './budget.ts';
import { splitText } from './delimited.ts';

const split = (text, delimiter = ',') => splitText(text, delimiter, new Budget());

test('any cells that are written as RFC 4180 says read back, each row with its first line', () => {
  const cell = fc
    .string({ unit: fc.constantFrom(...'ab ,;"\n\n'), maxLength: 24 })
    .map((text) => `x${text}x`);
  const rows = fc.array(fc.array(cell, { minLength: 1, maxLength: 4 }), {
    minLength: 1,
    maxLength: 5,
  });
  const law = fc.property(rows, fc.constantFrom(',', ';', '\t'), (written, delimiter) => {
    const records = written.map((cells) =>
      cells.map((text) => `"${text.replaceAll('"', '""')}"`).join(delimiter),
    );
    const lineOf = (row) => records.slice(0, row).join('').split('\n').length + row;
    expect(split(records.join('\r\n'), delimiter).rows).toEqual(
      written.map((cells, row) => ({ line: lineOf(row), cells })),
    );
  });
  fc.assert(law, { seed: 4180, numRuns: 500 });
});

test('a cell may start with a line break', () => {
  expect(split('"\nab",c').rows).toEqual([{ line: 1, cells: ['ab', 'c'] }]);
});

test('a quote that is never closed swallows no rows', () => {
  expect(split('a,"b\nc,d\ne,"f"').rows.map(({ cells }) => cells)).toEqual([
    ['a', '"b'],
    ['c', 'd'],
    ['e', 'f'],
  ]);
});

test('a line that is too long is reported, and spoils no other', () => {
  expect(split(`${'a'.repeat(40_000)}\nb`)).toEqual({
    rows: [{ line: 2, cells: ['b'] }],
    tooLong: [1],
  });
});

import { expect, test } from 'vitest';
import { workbook, workbookParts, zipped } from '../../testing/workbook.ts';
import { Budget } from '../budget.ts';
import { showStored } from './numbers.ts';
import { readWorkbook } from './workbook.ts';

const cellsOf = (file) =>
  readWorkbook(file, new Budget(), showStored)[0].rows.flatMap(({ cells }) => cells);

test.each([
  ['<c t="inlineStr"><v>Ida</v><is><t>Ida</t></is></c>', 'Ida'],
  ['<c t="inlineStr"><is><t>Ida</t></is><v>0</v></c>', 'Ida'],
  ['<c><v>150</v><is><t>150</t></is></c>', '150'],
  ['<c t="inlineStr"><is><r><t>I</t></r><r><t>da</t></r><rPh><t>イダ</t></rPh></is></c>', 'Ida'],
  ['<c t="str"><f>A1&amp;"x"</f><v>a &#x1F3B3; _x0041_</v></c>', 'a 🎳 A'],
])('the cell %s holds one value', (cell, text) => {
  expect(cellsOf(workbook([`<row>${cell}</row>`]))).toEqual([text]);
});

test('a tab may come before the strings that it uses, and be cut anywhere as it streams', () => {
  const rows = '<row note="a > b"><c t="s"><v>0</v></c></row>'.repeat(20_000);
  const file = workbook([rows], { 'xl/sharedStrings.xml': '<sst><si><t>Zoë</t></si></sst>' });
  expect(cellsOf(file)).toEqual(new Array(20_000).fill('Zoë'));
});

test('a workbook that lacks one of its tabs is refused, not read in part', () => {
  const { 'xl/worksheets/sheet2.xml': _, ...parts } = workbookParts(['', '']);
  expect(() => cellsOf(zipped(parts))).toThrow('damaged');
});

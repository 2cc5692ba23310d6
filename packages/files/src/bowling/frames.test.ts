import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { games, totals, unclear } from '../testing/games.ts';
import { sheetXml, stylesXml, workbook } from '../testing/workbook.ts';

const HEADINGS = Array.from({ length: 10 }, (_, frame) => `F${frame + 1}`);
const table = (row, more = '') => `${HEADINGS}${more}\n${row}`;
const cells = (row, more = []) => workbook([sheetXml([[...HEADINGS, ...more], row])]);
/** X 7/ 9- X -8 8/ -6 X X X81, a game of 167, as LibreOffice stores it. */
const STORED = ['X', '7/', -9, 'X', -8, '8/', -6, 'X', 'X', 'X81'];

test.each([
  '10,7 / 3,9 / 0,10,0 / 8,8 / 2,0 / 6,10,10,10 / 8 / 1',
  '10,7/3,9/0,10,0/8,8/2,0/6,10,10,10/8/1',
  '10,7 3,9 0,10,0 8,8 2,0 6,10,10,10 8 1',
  '10,7/,9-,10,-8,8/,-6,10,10,X81',
  '10,7/,90,10,08,8/,06,10,10,1081',
])('the frames %s are a game of 167, with a header or without', (row) => {
  expect(totals(table(row))).toEqual([167]);
  expect(totals(`Ida,${row}`)).toEqual([167]);
});

test('each bowler may have their own meaning of 10', () => {
  expect(totals(table('X,X,80,10,44,X,X,X,X,X3/\n10,7/,9-,10,-8,8/,-6,10,10,X81'))).toEqual([
    196, 167,
  ]);
});

test('a 10 that nothing explains is asked about, unless a total settles it', () => {
  const row = '10,72,90,90,90,90,90,90,90,90';
  const [{ choices }] = unclear(table(row)).doubts;
  expect(choices.map(({ answers }) => totals(table(row), { answers }))).toEqual([[100], [82]]);
  expect(totals(table(`${row},82\n${row},100`, ',Total'))).toEqual([82, 100]);
});

test('a -9 that may have been 9- is asked about where it changes the total', () => {
  const [{ choices }] = unclear(cells(STORED)).doubts;
  expect(choices.map(({ answers }) => totals(cells(STORED), { answers }))).toEqual([[173], [158]]);
  expect(unclear(table(STORED.join())).doubts).toHaveLength(1);
  expect(totals(cells([-9, 'X', -8, 45, 45, 45, 45, 45, 45, 45]))).toEqual([98]);
});

test.each([167, 158, 173, 164])('a recorded total of %i settles which balls missed', (total) => {
  expect(totals(cells([...STORED, total], ['Total']))).toEqual([total]);
});

test('a -9 is as written where the file shows that nothing rewrote it', () => {
  expect(totals(cells(STORED.map(String)))).toEqual([158]);
  expect(totals(cells(STORED.with(2, '9-')))).toEqual([167]);
});

test('a frame that has lost its first 0 names the spreadsheet', () => {
  const row = ['X', '7/', 90, 'X', 8, '8/', 6, 'X', 'X', 'X81'];
  expect(totals(cells(row))).toEqual([
    expect.stringMatching(/^Frame 5: .*08, a spreadsheet dropped/),
  ]);
  expect(games(table('X,X,X,X,X,X,X,X,X,8'))[0].card.notice).toContain('spreadsheet');

  const padded = row.map((cell) => (typeof cell === 'number' ? { serial: cell } : cell));
  expect(
    totals(workbook([sheetXml([HEADINGS, padded])], { 'xl/styles.xml': stylesXml(['00']) })),
  ).toEqual([167]);
});

test('workbooks that LibreOffice saved from typed cells are read, or asked about', () => {
  const saved = (name) => readFileSync(new URL(`samples/${name}.xlsx`, import.meta.url));
  expect(totals(saved('teams'))).toEqual([196, 167, 167, 150]);
  expect(unclear(saved('dashes')).doubts).toMatchObject([
    { question: expect.stringContaining('frame 3') },
  ]);
});

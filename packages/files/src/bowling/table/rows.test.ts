import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bowled, read, unclear, understood } from '../../testing/games.ts';
import { sheetXml, workbook } from '../../testing/workbook.ts';

const SHEET = 'X 7/ 9- X -8 8/ -6 X X X81';
const TEAM = 'Bowler,G1,G2\nIda,150,160\nNoe,120,130\n';
const TEAM_GAMES = ['Ida 150', 'Ida 160', 'Noe 120', 'Noe 130'];
const leftOut = (file) => understood(file).reading.leftOut;

test.each([
  ['Scratch,270,290', 'summary'],
  ['Points Won,1,0', 'summary'],
  ['Team total with handicap,299,300', 'summary'],
  ['Total for Alley Cats,99,98', 'summary'],
  ['Alley Cats,270,290', 'summary'],
  ['Cats Average,135,145', 'summary'],
  ['Ida average,155,', 'summary'],
  ['Vacant,120,120', 'summary'],
  [',270,290', 'sums up'],
  [',45,45', 'no bowler'],
  ['Cy,0,0', 'not bowled'],
  ['Cy,abs,-', 'not bowled'],
  ['Mary Jo Smith,', 'has no game'],
  ['Bowler,G1,G2', 'repeats the headings'],
  ['---,---,---', 'line'],
  ['# checked twice', 'comment'],
])('%s under the bowlers is left out, and named', (row, reason) => {
  expect(bowled(TEAM + row)).toEqual(TEAM_GAMES);
  expect(leftOut(TEAM + row)).toEqual([{ line: 4, reason: expect.stringContaining(reason) }]);
});

test.each(['Average Joe', 'Joe Average', 'Total Recall', 'Max', 'George Best', 'Won', "'Total"])(
  '%s is a bowler',
  (name) => {
    expect(bowled(`${TEAM}${name},140,101`)).toHaveLength(6);
    expect(bowled(`Bowler,Score\n${name},140`)).toEqual([`${name.replace("'", '')} 140`]);
  },
);

test('one score that happens to be the sum of those above it is a game', () => {
  expect(bowled('Bowler,Score\nIda,100\nNoe,120\nCy,220')).toHaveLength(3);
});

test('a summary beside a team is no game of the bowler above it', () => {
  const file = 'Bowler,G1,G2,Bowler,G1,G2\nIda,150,160,Cy,100,110\nPoints,1,0,,2,3';
  expect(bowled(file)).toEqual(['Ida 150', 'Ida 160', 'Cy 100', 'Cy 110']);
});

test.each([
  [
    'Bowler,Date,Score\nIda,2026-02-03,150\n,,160\nNoe,,200',
    ['Ida 150 2026-02-03', 'Ida 160 2026-02-03', 'Noe 200 2026-02-03'],
  ],
  [
    'Date,Bowler,Score\n2026-02-03,,\n,Ida,150\n,Noe,200',
    ['Ida 150 2026-02-03', 'Noe 200 2026-02-03'],
  ],
  ['First,Last,Score\nIda,Lee,150\n,,160\nNoe,,200', ['Ida Lee 150', 'Ida Lee 160', 'Noe 200']],
  ['Bowler,Week,G1,G2\nIda,1,150,160\n,2,170,180', ['Ida 150', 'Ida 160', 'Ida 170', 'Ida 180']],
  [`2026-02-03,Ida,${SHEET}\n,,150`, ['Ida 167 2026-02-03', 'Ida 150 2026-02-03']],
])('a name or date that is written once holds below it: %j', (file, expected) => {
  expect(bowled(file)).toEqual(expected);
});

test('an empty date is unknown where dates are written on every row, and in an export', () => {
  expect(bowled('Date,Score\n2026-02-03,150\n2026-02-03,160\n,170').at(-1)).toBe('170');
  expect(
    bowled('Bowler,Date,Game,Sheet,Rules,Total\nIda,2026-02-03,1,,,150\nIda,,1,,,170').at(-1),
  ).toBe('Ida 170');
});

test('a merged name or date holds for its rows, and a merged score counts once', () => {
  const rows = sheetXml([
    ['Bowler', 'Date', 'G1', 'G2'],
    ['Ida', { serial: 46056 }, 150, 160],
    ['', '', 170],
  ]);
  const file = workbook([{ rows, merged: ['A2:A3', 'B2:B3', 'D2:D3'] }]);
  expect(bowled(file)).toEqual(['Ida 150 2026-02-03', 'Ida 160 2026-02-03', 'Ida 170 2026-02-03']);
});

const tab = (name, ...rows) => ({ name, rows: sheetXml(rows) });

test("every tab of games is read, and the workbook's other tabs are named", () => {
  const file = workbook([
    tab('Cover', ['Winter league'], ['Fee', 120]),
    tab('Week 1', ['Bowler', 'Score'], ['Ida', 150]),
    tab('2026-01-13', ['Score', 'Bowler'], [160, 'Ida'], [160, 'Total']),
    tab('Standings', ['Bowler', 'Total'], ['Ida', 290]),
    { ...tab('Old', ['Bowler', 'Score'], ['Ida', 99]), hidden: true },
  ]);
  expect(understood(file, { toSave: true }).games).toMatchObject([
    { tab: 'Week 1', line: 2, total: 150 },
    { tab: '2026-01-13', line: 2, total: 160, date: '2026-01-13' },
  ]);
  expect(leftOut(file).map(({ tab, line }) => `${tab} ${line}`)).toEqual([
    'Cover 1',
    '2026-01-13 3',
    'Standings 1',
    'Old 1',
  ]);
});

test('tabs that may be named after their bowlers are asked about', () => {
  const file = workbook([
    tab('Ida', ['Game', 'Score'], [1, 150]),
    tab('Noe', ['Game', 'Score'], [1, 200]),
  ]);
  const [{ choices }] = unclear(file, { toSave: true }).doubts;
  expect(bowled(file, { toSave: true, answers: choices[0].answers })).toEqual([
    'Ida 150',
    'Noe 200',
  ]);
});

const HEADERS = [
  '',
  'Bowler,Score',
  'Bowler,G1,G2,Total',
  'Date,Game,Ida,Noe',
  'Nimi,Tulos',
  'Bowler,Score,,Bowler,Score',
  'Name,Date,Sheet',
  'Name,F1,F2,F3',
];
const CELLS = [
  '',
  '',
  'Ida',
  'Average Joe',
  'Total',
  '# note',
  '150',
  '0',
  '7',
  '543',
  '-',
  '---',
  'abs',
  'X',
  '7/',
  '(pins)',
  '2026-02-03',
  'Score',
  'Bowler',
  'a long line of prose',
  SHEET,
];

test('every filled row is used or named, in a text and in a workbook', () => {
  const header = fc.constantFrom(...HEADERS).map((text) => text.split(','));
  const row = fc.oneof(
    { weight: 8, arbitrary: fc.array(fc.constantFrom(...CELLS), { maxLength: 6 }) },
    { weight: 1, arbitrary: header },
  );
  const law = fc.property(
    fc.array(row, { maxLength: 2 }),
    header,
    fc.array(row, { maxLength: 12 }),
    fc.boolean(),
    (top, headings, below, asText) => {
      const rows = [...top, headings, ...below];
      const result = read(
        asText ? rows.map((cells) => cells.join()).join('\n') : workbook([sheetXml(rows)]),
      );
      fc.pre(result.ok);
      const { games, reading } = result.value;
      const accounted = new Set(
        [...games, ...reading.leftOut, ...reading.headers].map(({ line }) => line),
      );
      const filled = rows.flatMap((cells, at) => (cells.some(Boolean) ? [at + 1] : []));
      expect([...accounted].sort((a, b) => a - b)).toEqual(filled);
    },
  );
  fc.assert(law, { seed: 11, numRuns: 2000 });
});

test("an answer about one tab leaves the other's question open", () => {
  const file = workbook([
    tab('W1', ['Bowler', 'Alpha', 'Beta'], ['Ida', 150, 160]),
    tab('W2', ['Bowler', 'Gamma', 'Delta'], ['Ida', 170, 180]),
  ]);
  expect(unclear(file, { answers: { column: ['total:Gamma'] } }).doubts).toHaveLength(1);
  expect(bowled(file, { answers: { column: ['total:Gamma', 'total:Beta'] } })).toEqual([
    'Ida 160',
    'Ida 170',
  ]);
});

test('a tab that is left out offers its columns, and is read once one is claimed', () => {
  const file = workbook([
    tab('W1', ['Bowler', 'Score'], ['Ida', 150]),
    tab('W2', ['Bowler', 'Tulos'], ['Ida', 170]),
  ]);
  expect(understood(file).reading.columns.at(-1)).toEqual({ heading: 'Tulos', role: null });
  expect(bowled(file, { answers: { column: ['total:Tulos'] } })).toEqual(['Ida 150', 'Ida 170']);
});

test('a row of dashes under the header gives units, and is no game of misses', () => {
  expect(bowled('Bowler,F1,F2,F3,F4\n,-,-,-,-\nIda,45,45,45,45')).toEqual(['Ida 36']);
});

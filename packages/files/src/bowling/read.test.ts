import { readFileSync } from 'node:fs';
import { LIMITS } from '@parlor/core/internal';
import { describe, expect, test } from 'vitest';
import { games, read, totals } from '../testing/games.ts';
import { sheetXml, workbook } from '../testing/workbook.ts';
import { writeCsv } from '../writing/csv.ts';

const sample = (name: string) => readFileSync(new URL(`samples/${name}`, import.meta.url), 'utf8');
const SAMPLES = [
  'lines.txt',
  'sheets.csv',
  'frames.csv',
  'balls.csv',
  'games.json',
  'games.jsonl',
  'games.yaml',
  'teams.csv',
];
const SHEET = 'X 7/ 9- X -8 8/ -6 X X X81';
const FRAMES = SHEET.replaceAll(' ', ',');
const BALLS = '10,7,3,9,0,10,0,8,8,2,0,6,10,10,10,8,1';
const BOXES = '10,,7,3,9,0,10,,0,8,8,2,0,6,10,,10,,10,8,1';
const ZEROS = BOXES.replaceAll(',,', ',0,');
const heads = (count: number, name: (n: number) => string) =>
  Array.from({ length: count }, (_, n) => name(n + 1)).join();
const boxHeads = (name: (frame: number, ball: number) => string) =>
  `${heads(10, (f) => `${name(f, 1)},${name(f, 2)}`)},${name(10, 3)}`;
const BY_FRAME = heads(10, (n) => `F${n}`);
const BY_BALL = boxHeads((f, b) => `f${f}_t${b}`);
const says = (words: string) => [expect.stringContaining(words)];

describe.each(SAMPLES)('%s', (name) => {
  const text = sample(name);
  test('scores its four games', () => expect(totals(text)).toEqual([196, 167, 167, 150]));
  test.each([
    ['a BOM and CRLF', Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`)],
    ['CR alone', Buffer.from(text.replaceAll('\n', '\r'))],
    ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['UTF-16 without a BOM', Buffer.from(text, 'utf16le').swap16()],
    ['Windows-1252', Buffer.from(text, 'latin1')],
  ])('reads the same with %s', (_, bytes) => expect(games(bytes)).toEqual(games(text)));
});

test.each([
  `Tuesday league\n\n${SHEET}\nAverage: 167`,
  `Ann ${SHEET}`,
  `Ann,2026-01-06,2,${SHEET},167`,
  `Scores\n${BALLS}`,
  `Sheet\n${SHEET}`,
  BALLS.replaceAll(',', ' '),
  `Ann,${BOXES},167`,
  `Ann;${SHEET.replaceAll(' ', ';')}`,
  ZEROS,
  `Bowler,Sheet\nAnn,${BALLS}`,
  `Bowler, Sheet\nAnn, "${BALLS}"`,
  `Bowler,Sheet,Total\n-,-,pins\nAnn,${SHEET},167`,
  `// Week 1\n{"sheet": "${SHEET}"}`,
  `Bowler,Game\nAnn,${SHEET}`,
  `Bowler,Score\nAnn,${SHEET}`,
  `sep=;\nWinter league\nBowler;Game;Score\n;;\nAnn;1;167\nAverage;;167\nAnn Total;;167`,
  `Bowler,Sheet\n"Ann\nLee",${SHEET}`,
  `Name,${heads(10, String)}\nAnn,${FRAMES}\n,20,39,48,66,74,84,90,120,148,167`,
  `${heads(10, (n) => `Frame ${n},Frame ${n} Score`)}\n${FRAMES.replaceAll(',', ',20,')},167`,
  `${BY_BALL}\n${ZEROS}`,
  `${boxHeads((f, b) => `Frame${f}Ball${b}Pins`)},${boxHeads((f, b) => `Frame${f}Ball${b}`)}\n${'1,'.repeat(21)}${BOXES}`,
  `${heads(10, (n) => `Frame ${n},`)}\n${boxHeads((_, b) => `Ball ${b}`)}\n${BOXES}`,
  `${heads(21, (n) => `Roll ${n}`)}\n${BALLS}`,
  `${heads(21, (n) => `Roll ${n}`)}\n${ZEROS}`,
  `Name,${BY_BALL}\nAnn,${BOXES}\nAverage,${BOXES}`,
  `["${SHEET}"]`,
  `[${BALLS}]`,
  `[[${BALLS}]]`,
  `[\n[${BALLS}]\n]`,
  JSON.stringify(SHEET.split(' ')),
  '[[10],[7,3],[9,0],[10,0],[0,8],[8,2],[0,6],[10],[10],[10,8,1]]',
  `{"game": "${SHEET}"}`,
  '[X][7/][9-][X][-8][8/][-6][X][X][X81]',
])('one game of 167 is read from %j', (text) => expect(totals(text)).toEqual([167]));

test.each([
  [`${BY_FRAME}\nX,,9-,X`, 'Frame 2: It is empty'],
  [`${BY_FRAME}\nX,7,3,X`, 'Frame 2: The second ball is missing'],
  [`${BY_FRAME}\nXX,72,9-`, 'Frame 1'],
  [`${BY_FRAME}\nX,9-Jan,9-`, 'into a date'],
  [`${BY_BALL}\n7,,2,3`, 'Frame 1: The second ball is missing'],
  [`${BY_BALL}\n7,1,,3,4,4`, 'Frame 2: A ball is missing'],
  [`${BY_BALL}\n10,5,2,3`, 'Frame 1'],
  ['Ann,X,7/,,X,81', 'Frame 3'],
  ['Ann,150,160,170', 'totals or frames'],
  ['Bowler,Sheet\nAnn,7/1/2026', 'into a date'],
  ['Bowler,Sheet\nAnn,9.09E+19', 'rounded number'],
  ['90909090909090900000', 'rounded number'],
  ['301', 'more than'],
  [`Bowler,Sheet,Total\nAnn,${BALLS},167`, 'more cells than the header'],
  [`Sheet,Rules\n${SHEET},duckpin`, 'rules must be'],
])('%j is refused, not misread', (text, cause) => expect(totals(text)).toEqual(says(cause)));

test('a bad line keeps its number, and the rest are scored', () => {
  expect(games(`${SHEET}\n\nX99\n200`)).toMatchObject([
    { line: 1 },
    { line: 3, error: { frame: 2 } },
    { line: 4, total: 200 },
  ]);
  expect(games(sample('games.json')).map(({ line }) => line)).toEqual([3, 4, 5, 6]);
});

test('the games of a JSON file keep their order, on one line or on many', () => {
  const items = [
    { bowler: 'Ann', score: 101 },
    102,
    { bowler: 'Bob', date: '2026-01-06', score: 103 },
    { colour: 'red' },
    { bowler: 'Cy', games: [104, { score: 105, date: '2026-01-06' }, 106] },
    {},
    SHEET,
    { bowler: 'Di', score: 107 },
  ];
  for (const text of [JSON.stringify(items), JSON.stringify(items, null, 2)]) {
    const inOrder = games(text).map(({ total }) => total ?? 'bad');
    expect(inOrder).toEqual([101, 102, 103, 'bad', 104, 105, 106, 'bad', 167, 107]);
  }
});

test('a recorded total is given only where it differs', () => {
  const [right, wrong] = games(`Sheet,Total\n${SHEET},167\n${SHEET},170`);
  expect(right).not.toHaveProperty('recorded');
  expect(wrong).toMatchObject({ total: 167, recorded: 170 });
});

test('a column for each game gives a series', () => {
  expect(games('Bowler,Game 1,Game 2,Total\nAnn,150,160,310')).toMatchObject([
    { number: 1, total: 150 },
    { number: 2, total: 160 },
  ]);
});

test('the whole column settles the order of day and month', () => {
  const first = (other: string) => games(`Date,Score\n1/2/2026,100\n${other},100`)[0];
  expect(first('13/2/2026')).toMatchObject({ date: '2026-02-01' });
  expect(first('2/13/2026')).toMatchObject({ date: '2026-01-02' });
  expect(first('3/2/2026')).toMatchObject({
    total: 100,
    dateError: expect.stringContaining('could be'),
  });
});

test('an export reads back whole, whatever the names', () => {
  const names = [
    '=1+1',
    'Total',
    "'Total",
    '-',
    '@Ann',
    'Lee, "Ann"',
    'a;b',
    'NA',
    '# 1',
    '300',
    'Bowler',
    'Ann the Great',
    "'Tis",
  ];
  const rows = names.flatMap((name) => [
    [name, '2026-01-06', 2, '-- -- -- -- -- -- -- -- -- X', 'current-frame', 30],
    [name, null, null, null, null, 150],
  ]);
  const csv = writeCsv([['Bowler', 'Date', 'Game', 'Sheet', 'Rules', 'Total'], ...rows], {
    bowlersFirst: true,
  });
  expect(csv).toMatch(/^\uFEFFBowler,Date,Game,Sheet,Rules,Total\r\n'=1\+1,2026-01-06,2,'-- /);
  expect(games(csv)).toMatchObject(
    names.flatMap((player) => [
      { player, date: '2026-01-06', number: 2, total: 30 },
      { player, total: 150 },
    ]),
  );
});

test('a workbook is read past its cover, with its dates and rewritten cells', () => {
  const rows = [
    ['Bowler', 'Date', 'Sheet'],
    ['A & B', { serial: 46028 }, SHEET],
    ['Bob', '', { serial: 46031 }],
    ['Cy', '', 9.09e19],
  ];
  const file = workbook([sheetXml([['Winter league']]), sheetXml(rows)]);
  expect(games(file)[0]).toMatchObject({ line: 2, player: 'A & B', date: '2026-01-06' });
  expect(totals(file)).toEqual([167, ...says('into a date'), ...says('rounded number')]);
});

test('a shared string in the last cell of a sheet is found', () => {
  const strings = { 'xl/sharedStrings.xml': `<sst><si><r><t>${SHEET}</t></r></si></sst>` };
  const file = workbook(['<row r="1048576"><c r="XFD1048576" t="s"><v>0</v></c></row>'], strings);
  expect(games(file)).toMatchObject([{ line: 1048576, total: 167 }]);
});

test('the limits hold', () => {
  expect(games(`${SHEET}\n`.repeat(LIMITS.fileGames))).toHaveLength(LIMITS.fileGames);
  const files = [
    '100\n'.repeat(LIMITS.fileGames + 1),
    ' '.repeat(LIMITS.fileBytes + 1),
    workbook([' '.repeat(LIMITS.unpackedBytes)]),
  ];
  for (const file of files) expect(read(file)).toMatchObject({ error: { code: 'too-big' } });
});

test.each(['\n', ',', '"', '[', '{"', '[],', 'a ', '1,', 'x,"\n'])(
  '8 MB of %j gives no game, and in good time',
  (piece) => {
    const result = read(piece.repeat(Math.floor(LIMITS.fileBytes / piece.length)));
    expect(result.ok && result.value.games.some((game) => 'total' in game)).toBe(false);
  },
);

test.each([
  ['', 'empty'],
  ['%PDF-1.7', 'PDF'],
  ['\x89PNG\r\n', 'picture'],
  ['\xd0\xcf\x11\xe0', '.xls'],
  ['PK\x03\x04', 'XLSX'],
])('a file that starts %j is named for what it is', (start, kind) => {
  expect(read(Buffer.from(start, 'latin1'))).toMatchObject({
    error: { code: 'bad-file', detail: expect.stringContaining(kind) },
  });
});

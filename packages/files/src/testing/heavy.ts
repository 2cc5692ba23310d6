import { generateGames, LIMITS, scoreSheet, USUAL_MIX } from '@parlor/core/internal';
import type { Reader } from './capped-thread.ts';
import { sheetXml, stylesXml, workbook } from './workbook.ts';

// Files that are as full as the limits allow, or that try to get round them.

export interface HeavyFile {
  readonly reader: Reader;
  readonly make: () => Uint8Array;
  /** `read`, or the code with which it is refused. */
  readonly outcome: string;
}

const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));
const lines = (count: number, make: (index: number) => string): string =>
  times(count, make).join('\n');
const bytesOf = (file: string | Uint8Array): Uint8Array =>
  typeof file === 'string' ? new TextEncoder().encode(file) : file;
const games = (outcome: string, make: () => string | Uint8Array): HeavyFile => ({
  reader: 'games',
  outcome,
  make: () => bytesOf(make()),
});
const pack = (outcome: string, make: () => string | Uint8Array): HeavyFile => ({
  ...games(outcome, make),
  reader: 'pack',
});
const night = (
  outcome: string,
  row: (index: number) => string,
  header = 'Week,Team,Bowler,G1,G2,G3',
): HeavyFile => ({
  ...games(outcome, () => `${header}\n${lines(LIMITS.fileRows - 1, row)}`),
  reader: 'night',
});
/** A word that no other index gives. */
const word = (index: number): string =>
  `w${index.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'.charAt(Number(digit)))}`;
const fill = (piece: string, bytes: number): string =>
  piece.repeat(Math.floor(bytes / piece.length));

const FULL = LIMITS.fileGames;
const NEARLY_ALL_XML = LIMITS.unpackedBytes - 100_000;
const FRAME_HEADINGS = times(10, (frame) => `F${frame + 1}`).join();

/** A scoring app's export: each ball in a column, with more columns of figures beside them. */
function exportRows(figures: number): (string | number)[][] {
  const boxes = times(21, (box) =>
    box === 20 ? 'f10_t3' : `f${(box >> 1) + 1}_t${(box % 2) + 1}`,
  );
  const rows = generateGames({ count: FULL, seed: 'heavy', ...USUAL_MIX }).map(
    ({ sheet, total }, game) => {
      const card = scoreSheet(sheet);
      const balls = (card.ok ? card.value.frames : []).flatMap(({ rolls }, frame) =>
        times(frame === 9 ? 3 : 2, (ball) => rolls[ball] ?? ''),
      );
      return [
        `Bowler ${word(game % 40)}`,
        `2026-01-${10 + (game % 20)}`,
        total,
        ...balls,
        ...times(figures, (figure) => (game * figure) % 11),
      ];
    },
  );
  return [
    ['Bowler', 'Date', 'Score', ...boxes, ...times(figures, (figure) => `count ${word(figure)}`)],
    ...rows,
  ];
}

export const ORDINARY_FILES = {
  /** It unpacks to nearly all that a workbook may. */
  full: games('read', () => workbook([sheetXml(exportRows(76))])),
  narrow: games('read', () => workbook([sheetXml(exportRows(0))])),
};

const sharedString = (text: string): Record<string, string> => ({
  'xl/sharedStrings.xml': `<sst><si><t>${text}</t></si></sst>`,
});
const sharedRows = (rows: number, cells: number): string =>
  `<row>${'<c t="s"><v>0</v></c>'.repeat(cells)}</row>`.repeat(rows);
const farRows = (rows: number): string =>
  times(rows, (row) => `<row><c r="XFD${row + 1}"><v>100</v></c></row>`).join('');
const oneGame = sheetXml([
  ['Bowler', 'Score'],
  ['Ida', 150],
]);
const packTop = sheetXml([
  ['Question', 'Answer', 'Wrong 1', 'Wrong 2'],
  ['Fine?', 'Yes', 'No', 'Maybe'],
]);

export const HEAVY_FILES: Record<string, HeavyFile> = {
  'one long shared string in 30,000 cells': games('too-big', () =>
    workbook([sharedRows(500, 60)], sharedString('a'.repeat(32_000))),
  ),
  'the same, as often as is allowed': games('read', () =>
    workbook([sharedRows(8, 60)], sharedString('é '.repeat(16_000))),
  ),
  'the same in a pack': pack('read', () =>
    workbook([packTop + sharedRows(120, 4)], sharedString('&amp;é '.repeat(8000))),
  ),
  'a shared string of marks in 30,000 cells': games('read', () =>
    workbook([sharedRows(FULL, 3)], sharedString('1-'.repeat(240))),
  ),
  'sixteen sheets with cells in the last column': games('too-big', () =>
    workbook(times(16, () => farRows(150))),
  ),
  'as many cells in the last column as are allowed': games('read', () => workbook([farRows(150)])),
  'more sheets than are allowed': games('too-big', () =>
    workbook(times(LIMITS.fileTabs + 1, () => oneGame)),
  ),
  'merged ranges that cover a sheet many times': games('too-big', () =>
    workbook([
      {
        rows: `${oneGame}<row r="1000000"><c><v>1</v></c></row>`,
        merged: times(1000, () => 'A2:XFD1000000'),
      },
    ]),
  ),
  'nothing but tags': games('too-big', () => workbook([fill('<a/>', NEARLY_ALL_XML)])),
  'as many tags as are allowed': games('read', () =>
    workbook([oneGame + '<c r="A1"/>'.repeat(LIMITS.fileTags - 1000)]),
  ),
  'nothing but attributes': games('read', () =>
    workbook([
      oneGame + fill(`<c ${times(2000, (at) => `${word(at)}=""`).join(' ')}/>`, NEARLY_ALL_XML),
    ]),
  ),
  'nothing but entities': games('too-big', () =>
    workbook([oneGame + fill(`<t>${'&amp;'.repeat(5000)}</t>`, NEARLY_ALL_XML)]),
  ),
  'one endless tag': games('too-big', () => workbook([`<c r="${fill('a', NEARLY_ALL_XML)}"/>`])),
  'tags within tags': games('bad-file', () => workbook([fill('<a>', NEARLY_ALL_XML)])),
  'a shared string for each of a million words': games('too-big', () =>
    workbook([oneGame], {
      'xl/sharedStrings.xml': `<sst>${times(1_200_000, (at) => `<si><t>${word(at)}</t></si>`).join('')}</sst>`,
    }),
  ),
  'dates in every cell': games('too-big', () =>
    workbook([
      oneGame +
        times(
          FULL - 1,
          (row) =>
            `<row>${times(34, (at) => `<c s="1"><v>${30_000 + row + at}</v></c>`).join('')}</row>`,
        ).join(''),
    ]),
  ),
  'long number formats in a pack': pack('too-big', () =>
    workbook(
      [
        packTop +
          times(
            9000,
            (row) =>
              `<row>${times(4, (at) => `<c s="${1 + ((row * 4 + at) % 2000)}"><v>1.5</v></c>`).join('')}</row>`,
          ).join(''),
      ],
      {
        'xl/styles.xml': stylesXml(times(2000, (at) => `${'0,'.repeat(100)}0.00"${at}"`)),
      },
    ),
  ),
  'a different word in every cell': games(
    'read',
    () =>
      `Bowler,Score\n${lines(FULL, (row) => `Ida,100,${times(70, (at) => `é${word(row * 70 + at)}`.slice(-5)).join()}`)}`,
  ),
  'two letters in each of 2,400,000 cells': games(
    'read',
    () =>
      `Bowler,Score\n${lines(FULL, (row) => `Ida,100,${times(238, (at) => word(26 + ((row + at) % 600)).slice(1)).join()}`)}`,
  ),
  'quotes around every cell': games(
    'read',
    () => `Bowler,Score\n${lines(FULL, () => `Ida,100${',"ab"'.repeat(160)}`)}`,
  ),
  'rows of empty quotes': games('too-big', () => fill('""\n', LIMITS.fileBytes)),
  'rows of words and no header': games('unclear-file', () =>
    lines(LIMITS.fileRows, (row) => times(24, (at) => word(row * 24 + at)).join()),
  ),
  'a header on every other row': games('too-big', () =>
    lines(FULL, (row) => `Bowler,Score,Date,${word(row)}\nIda,100`),
  ),
  'as many tables as are allowed': games('read', () =>
    lines(2500, (row) => `Bowler,Score,Date,${word(row)}\nIda,100`),
  ),
  'a header of 10,000 columns': games(
    'read',
    () => `Bowler,Score${',a'.repeat(FULL)}\n${lines(200, () => `Ida,100${',7'.repeat(FULL)}`)}`,
  ),
  'thousands of columns that claim the score': games(
    'read',
    () => `Bowler,Hdcp${',Score'.repeat(4000)}\n${lines(300, () => `Ida,1${',99'.repeat(4000)}`)}`,
  ),
  'thousands of games to a row, none bowled': games(
    'read',
    () =>
      `Bowler${times(4000, (at) => `,G${at + 1}`).join('')}\nIda,100\n${lines(600, () => `Ida${',0'.repeat(4000)}`)}`,
  ),
  'sixty teams side by side': games(
    'too-big',
    () => `${'Bowler,Score,'.repeat(60)}\n${lines(15_000, () => 'Ida,0,'.repeat(60))}`,
  ),
  'long sheets that fail at their end': games('read', () =>
    lines(FULL, () => `${'1- '.repeat(9)}${'1-2—10, '.repeat(50)}(99)`),
  ),
  'failing sheets in cells, between a name and a total': games('read', () =>
    lines(FULL, () => `Ida Lee 1,${'1-2—10 1-2—1,'.repeat(36)}1-,99`),
  ),
  'failing sheets of long dashes, each read as one and as two': games('read', () =>
    lines(FULL, () => `Ida Lee 1,${'10 ——-—--—-—1,'.repeat(14)}${'—-'.repeat(90)},99`),
  ),
  'failing sheets that are short enough to mend': games('read', () =>
    lines(FULL, () => `Ida Lee 1,${'1-2—10 1,'.repeat(6)}1-,99`),
  ),
  'facts that start like sheets': games('bad-file', () =>
    lines(LIMITS.fileRows, () => `Printed on 1,${'1-2—10 1,'.repeat(16)}1-`),
  ),
  'frames that are all in doubt': games(
    'unclear-file',
    () => `${FRAME_HEADINGS},Total\n${lines(FULL, () => '10,5/,-9,5/,-8,5/,-7,10,10,-6,150')}`,
  ),
  'lists in every field of JSON': games('too-big', () =>
    lines(FULL, () =>
      JSON.stringify({
        score: 100,
        ...Object.fromEntries(times(20, (at) => [word(at), times(10, () => [])])),
      }),
    ),
  ),
  'JSON with other keys in every object': games('too-big', () =>
    lines(FULL, (row) => JSON.stringify({ score: 100, [word(row)]: 1, a: 1, b: 1 })),
  ),
  'JSON of lists within lists': games(
    'read',
    () => `[${times(250, () => `{"games":${'['.repeat(16_000)}${']'.repeat(16_000)}}`).join()}]`,
  ),
  'as many values of YAML as are allowed': games(
    'read',
    () => `games:\n${lines(FULL - 1, () => `- [${'a,'.repeat(17)}a]`)}`,
  ),
  'YAML of empty pairs': games(
    'read',
    () => `games:\n${lines(FULL - 1, () => `- [${'a: ,'.repeat(8)}a: ]`)}`,
  ),
  'YAML that repeats itself': games(
    'bad-file',
    () => `games:\n- &a [1, 1]\n${lines(30, () => '- &a [*a, *a]')}`,
  ),
  'a pack of empty objects': pack('too-big', () => `[${fill('{},', LIMITS.packBytes - 4)}{}]`),
  'a YAML pack of one question with endless answers': pack(
    'too-big',
    () => `Fine?:\n${fill('- a\n', LIMITS.packBytes - 10)}`,
  ),
  'a YAML pack of links': pack(
    'read',
    () =>
      `Fine?:\n- Yes\n${lines(25_000, (row) => `Who? https://example.com/${word(row)}.png:\n- Ada`)}`,
  ),
  'a pack of long lists of answers': pack(
    'read',
    () =>
      `Question,Answer,Also right\nFine?,Yes,\n${lines(500, (row) => `Q${row}?,,${'a;'.repeat(2000)}`)}`,
  ),
  'a pack of long texts': pack(
    'read',
    () =>
      `Question,A,B,C,Correct\nFine?,x,y,z,A\n${lines(29_000, (row) => `Correct answer key ${word(row)}?,&deg;,é y,both a and b,1`)}`,
  ),
  'a night in which no name is known': night(
    'unclear-file',
    (row) => `1,1,${word(row).repeat(9)},99,99,99`,
  ),
  'a night with one team on every row': night(
    'bad-file',
    (row) => `1,3,Bowler ${3 + (row % 40)}.1,99,99,99`,
  ),
  'a night of vacancies, a game to a row': night(
    'bad-file',
    () => '1,3,Vacant,99',
    'Week,Team,Bowler,Score',
  ),
  'a night of long titles': night('unclear-file', (row) => `${word(row)} ${'é '.repeat(80)}`),
  'a night with a date for each row': night(
    'bad-file',
    (row) => `${1 + (row % 28)}.${1 + (row % 12)}.${1900 + (row % 199)},1,Ann Lee,99,99,99`,
    'Date,Team,Bowler,G1,G2,G3',
  ),
  'rosters with very many bowlers on each line': {
    ...games('too-big', () => lines(200, (row) => `${word(row)}: ${'a b,'.repeat(8000)}10`)),
    reader: 'roster',
  },
};

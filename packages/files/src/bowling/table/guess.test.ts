import { describe, expect, test } from 'vitest';
import { bowled, games, read, unclear, understood } from '../../testing/games.ts';

const SAVING = { toSave: true };
const SHEET = 'X 7/ 9- X -8 8/ -6 X X X81';
const claiming = (...column) => ({ ...SAVING, answers: { column } });

test.each([
  ['Bowler,Pins,Handicap,Total\nIda,150,45,195', ['Ida 150']],
  ['Bowler,Total,Hdcp,Score\nIda,150,45,195', ['Ida 150']],
  ['Bowler,Tulos,Handicap,Total\nIda,150,45,195', ['Ida 150']],
  ['Bowler,Score (with handicap),Score\nIda,195,150', ['Ida 150']],
  ['Bowler,Total,Score w/o handicap\nIda,195,150', ['Ida 150']],
  ['Bowler,Score,Pins,Points\nIda,150,150,3', ['Ida 150']],
  ['Bowler,Score,Total\nIda,150,1450', ['Ida 150']],
  ['Bowler,Frames,Score\nIda,10,150', ['Ida 150']],
  ['Bowler,1st Game,2nd Game,3rd Game,Total\nIda,90,81,72,243', ['Ida 90', 'Ida 81', 'Ida 72']],
  ['Bowler,Game One,Second Game,Total\nIda,90,81,171', ['Ida 90', 'Ida 81']],
  ['Bowler,1,2,3,Total\nIda,90,81,72,243', ['Ida 90', 'Ida 81', 'Ida 72']],
  ['Spieler;Spiel 1;Spiel 2\nIda;90;81', ['Ida 90', 'Ida 81']],
  ['Bowler,G1,G1 Hdcp,G2,G2 Hdcp\nIda,90,130,81,121', ['Ida 90', 'Ida 81']],
  [
    ',Scratch,,Handicap,\nBowler,Game 1,Game 2,Game 1,Game 2\nIda,150,160,170,180',
    ['Ida 150', 'Ida 160'],
  ],
  [
    ',2026-01-06,,2026-01-13,\nBowler,G1,G2,G1,G2\nIda,150,,,180',
    ['Ida 150 2026-01-06', 'Ida 180 2026-01-13'],
  ],
  ['Bowler,2026-01-06,2026-01-13\nIda,150,160', ['Ida 150 2026-01-06', 'Ida 160 2026-01-13']],
  ['Date,Game,Ida,Noe\n2026-02-03,1,150,200', ['Ida 150 2026-02-03', 'Noe 200 2026-02-03']],
  ['Week,Ida,Noe,Total\n1,150,200,350\nAverage,150,200,350', ['Ida 150', 'Noe 200']],
  [`Game,Ida,Noe\n1,${SHEET},XXXXXXXXXXXX`, ['Ida 167', 'Noe 300']],
  ['nickname,score\nIda,150\nNoe,200', ['Ida 150', 'Noe 200']],
  ['First Name,Last Name,Score\nIda,Lee,150\nNoe,Ray,200', ['Ida Lee 150', 'Noe Ray 200']],
  ['Surname,Name,Score\nLee,Ida,150', ['Ida Lee 150']],
  ['Name,First,Last,Score\nIda B. Lee,Ida,Lee,150', ['Ida B. Lee 150']],
  [',Game 1,Game 2\nIda,150,160', ['Ida 150', 'Ida 160']],
  ['JUGADOR,EQUIPO,PUNTOS,FECHA\nIda,Gatos,191,2026-02-03', ['Ida 191 2026-02-03']],
  [
    'Bowler,G1,G2,,Bowler,G1,G2\nIda,150,160,,Cy,100,110\n,,,,Di,90,91',
    ['Ida 150', 'Ida 160', 'Cy 100', 'Cy 110', 'Di 90', 'Di 91'],
  ],
  ['Alley Cats,Game 1,Total,Pin Pals,Game 1,Total\nIda,150,150,Cy,100,100', ['Ida 150', 'Cy 100']],
  [
    'Date,Home Bowler,Home Score,Away Bowler,Away Score\n2026-02-03,Ida,150,Noe,200',
    ['Ida 150 2026-02-03', 'Noe 200 2026-02-03'],
  ],
  [
    'Alley Cats,G1,G2\nIda,150,160\n\nPin Pals,G1,G2\nCy,100,110',
    ['Ida 150', 'Ida 160', 'Cy 100', 'Cy 110'],
  ],
  [
    'Bowler,Score\nIda,150\nScore,Date,Player\n200,2026-02-03,Noe',
    ['Ida 150', 'Noe 200 2026-02-03'],
  ],
])('%j is saved in one step', (file, expected) => {
  expect(bowled(file, SAVING)).toEqual(expected);
});

test('the reading gives a role to each column that was used', () => {
  expect(understood('Bowler,Pins,Handicap,Total\nIda,150,45,195').reading).toEqual({
    columns: [
      { heading: 'Bowler', role: 'player' },
      { heading: 'Pins', role: 'total' },
      { heading: 'Handicap', role: null },
      { heading: 'Total', role: null },
    ],
    headers: [{ line: 1 }],
    leftOut: [],
    doubts: [],
    notes: [],
  });
});

describe.each([
  ['Bowler,Score,Pins\nIda,150,160', true, [['Ida 150'], ['Ida 160'], ['Ida 150', 'Ida 160']]],
  ['Bowler,Alpha,Beta\nIda,150,160', true, [['Ida 150'], ['Ida 160'], ['Ida 150', 'Ida 160']]],
  ['Ida,Noe\n150,160', true, [['150'], ['160'], ['150', '160'], ['Ida 150', 'Noe 160']]],
  [
    'Bowler,Eka,Toka,Total\nIda,90,81,171',
    true,
    [['Ida 90', 'Ida 81'], ['Ida 90'], ['Ida 81'], ['Ida 171']],
  ],
  ['Bowler,G1,G1\nIda,150,190', true, [['Ida 150'], ['Ida 190'], ['Ida 150', 'Ida 190']]],
  [
    'Keilaaja,Score\nIda,150\nNoe,200',
    false,
    [
      ['Ida 150', 'Noe 200'],
      ['150', '200'],
    ],
  ],
  ['Bowler,Handicap,Total\nIda,45,195', false, [['Ida 150'], ['Ida 195']]],
  ['Date,Score\n3/2/2026,150', false, [['150 2026-02-03'], ['150 2026-03-02']]],
  ['Cats,Ida,150', false, [['Cats 150'], ['Ida 150'], ['Cats Ida 150'], ['150']]],
])('%j', (file, aboutScores, outcomes) => {
  test('asks one question, and each answer settles it', () => {
    const [doubt, ...more] = unclear(file, SAVING).doubts;
    expect(more).toEqual([]);
    const choices = doubt.choices.filter(({ label }) => label !== 'None of them');
    expect(choices.map(({ answers }) => bowled(file, { ...SAVING, answers }))).toEqual(outcomes);
  });

  test(
    aboutScores ? 'is not scored either' : 'is still scored, with its doubt in the reading',
    () => {
      const result = read(file);
      expect(result.ok).toBe(!aboutScores);
      expect((result.value ?? result.error).reading.doubts).toMatchObject([{ aboutScores }]);
    },
  );
});

test.each([
  'Bowler,Games,Pins\nIda,3,243',
  'Bowler,Game,Frame,Score\nIda,1,2,39',
  'Bowler,Points\nIda,4',
  'Name,Weight lifted\nIda,150',
  'Name,Balls,Dots,Runs\nIda,44,20,61',
  'Bowler,Location\nIda,Lanes',
])('%j may hold no games, and is not saved unasked', (file) => {
  expect(unclear(file, SAVING).columns.length).toBeGreaterThan(1);
});

test('a question is asked once for a file, however many rows raise it', () => {
  expect(
    unclear(`Keilaaja,Date,Score\n${'Ida,3/2/2026,150\n'.repeat(50)}`, SAVING).doubts,
  ).toHaveLength(2);
});

test('a column is claimed by its heading in any case, or by its letter', () => {
  expect(bowled('Nimi,Tulos,Rata\nIda,150,40', claiming('player: NIMI', 'total:Column B'))).toEqual(
    ['Ida 150'],
  );
  expect(
    bowled('Ida,150,160', claiming('player:Column A', 'game:Column B', 'game:Column C')),
  ).toEqual(['Ida 150', 'Ida 160']);
  expect(bowled('Bowler,Score,Total\nIda,150,195', claiming('ignore:Score'))).toEqual(['Ida 195']);
  expect(bowled('Bowler,Time: first\nIda,150', claiming('total:Time: first'))).toEqual(['Ida 150']);
});

test('a claim overrules a heading', () => {
  expect(bowled('Bowler,Team,Score\nIda,Cats,150', claiming('player:Team'))).toEqual(['Cats 150']);
  expect(bowled('Bowler,G1,G2,Best\nIda,150,160,160', claiming('total:Best'))).toEqual(['Ida 160']);
  expect(bowled(`Bowler,Sheet,Total\nIda,${SHEET},170`, claiming('ignore:Sheet'))).toEqual([
    'Ida 170',
  ]);
});

test('a claim that names no column, or no role, is refused', () => {
  expect(read('Bowler,Score\nIda,150', claiming('total:Pins')).error.detail).toBe(
    'The file has no column headed "Pins".',
  );
  expect(read('Bowler,Score\nIda,150', claiming('points:Score')).error.detail).toContain(
    'role:heading',
  );
});

test('answers are recalled for the same headings in any order, and a new answer replaces them', () => {
  const { toRemember } = understood('Bowler,Score,Pins\nIda,150,160', claiming('total:Pins'));
  const recall = (layout) => toRemember.get(layout);
  expect(bowled('PINS,Bowler,Score\n200,Noe,100', { recall })).toEqual(['Noe 200']);
  expect(bowled('Pins,Bowler,Score\n200,Noe,100', { recall, ...claiming('total:Score') })).toEqual([
    'Noe 100',
  ]);
  expect(read('Bowler,Score,Pins,Lane\nIda,150,160,3', { recall }).ok).toBe(false);
});

test("a file's own dates overrule the room's order", () => {
  const dates = (file) =>
    games(file, { ...SAVING, usualDateOrder: 'month-first' }).map(({ date }) => date);
  expect(dates('Date,Score\n3/2/2026,150')).toEqual(['2026-03-02']);
  expect(dates('Date,Score\n3/2/2026,150\n13/2/2026,150')).toEqual(['2026-02-03', '2026-02-13']);
});

import { expect, test } from 'vitest';
import { bowled, games, unclear, understood } from '../../testing/games.ts';
import { sheetXml, workbook } from '../../testing/workbook.ts';

const SAVING = { toSave: true };
const H = 'Bowler,G1,G2';
const ANN = `${H}\nAnn,145,160`;
const ANNS = ['Ann 145', 'Ann 160'];
const WEEKS = [
  'Ann 145 2026-10-06',
  'Ann 160 2026-10-06',
  'Ann 150 2026-10-13',
  'Ann 161 2026-10-13',
];
const saved = (file, ...column) => bowled(file, { ...SAVING, answers: { column } });
const notes = (file) => understood(file).reading.notes.join(' ');
const leftOut = (file) => understood(file).reading.leftOut.map(({ line }) => line);
const tab = (name, pins) => ({
  name,
  rows: sheetXml([
    ['Bowler', 'Score'],
    ['Ann', pins],
  ]),
});

test.each([
  [`${ANN}\n\nHandicap scores\n${H}\nAnn,190,205`, [4, 5, 6]],
  [`${ANN}\n\nHigh Game\nAnn,160`, [4, 5]],
  [`${ANN}\n\nTop 10\nName,Score\nAnn,160`, [4, 5, 6]],
  [`${ANN}\n\nWith handicap,G1,G2\nAnn,190,205`, [4, 5]],
  [`Handicap scores\n${H}\nAnn,190,205\n\nScratch scores\n${ANN}`, [1, 2, 3]],
])('the block under a summary title is left out whole: %j', (file, lines) => {
  expect(saved(file)).toEqual(ANNS);
  expect(leftOut(file)).toEqual(expect.arrayContaining(lines));
});

test.each(['Top Guns', 'High Rollers', 'Week 2', 'Scratch scores'])('%s heads games', (title) => {
  expect(saved(`${ANN}\n\n${title}\n${H}\nBob,100,110`)).toHaveLength(4);
});

test.each(['Tuesday Handicap League', 'Weekly summary'])('%s titles a page of games', (title) => {
  expect(saved(`${title}\n${ANN}\n\n${H}\nBob,100,110`)).toHaveLength(4);
});

test('a summary needs other games to sum up', () => {
  expect(saved(`High scores\n${ANN}`)).toEqual(ANNS);
  expect(saved(workbook([tab('Week 1', 145), tab('Top 10', 145)]))).toEqual(['Ann 145']);
});

test.each([
  `Date:,2026-10-06\n${ANN}\n\nDate:,2026-10-13\n${H}\nAnn,150,161`,
  `Date: 2026-10-06\n${ANN}\nDate: 13 Oct 2026\nAnn,150,161`,
  `${H}\n2026-10-06\nAnn,145,160\n2026-10-13\nAnn,150,161`,
  `Tuesday league,2026-10-06\n${ANN}\n\nCats,Date:,2026-10-13\n${H}\nAnn,150,161`,
  `2026-10-06\n${ANN}\n\n2026-10-13\n${H}\nAnn,150,161`,
  `Week 1,2026-10-06\nPrinted:,2026-10-20\n${ANN}\nWeek 2 10-13-26\nAnn,150,161`,
  'Bowler:,Ann,Date:,2026-10-06\nG1,G2\n145,160\nBowler:,Ann,Date:,2026-10-13\nG1,G2\n150,161',
])('a date holds for the rows below it: %j', (file) => {
  expect(saved(file)).toEqual(WEEKS);
  expect(notes(file)).toContain('holds for the rows below');
});

test('dates above a repeated header are its own', () => {
  const file = `,2026-10-01,2026-10-02\n${ANN}\n,2026-10-03,2026-10-04\n${ANN}`;
  expect(games(file).map(({ date }) => date.at(-1))).toEqual(['1', '2', '3', '4']);
});

test('a date that cannot be read ends the one above it', () => {
  expect(saved(`Date: 2026-10-06\n${ANN}\nDate: Oct 13\nAnn,145,160`).slice(2)).toEqual(ANNS);
});

test.each([
  `Printed:,2026-10-20\n${ANN}`,
  `Tuesday league,Printed,2026-10-20\n${ANN}`,
  `Printed on,2026-10-20\n${ANN}`,
  `Date printed: 2026-10-20\n${ANN}`,
  `${H},Dues paid\nAnn,145,160,2026-09-01`,
])("a date that is no game's dates nothing: %j", (file) => {
  expect(saved(file)).toEqual(ANNS);
});

test('dates under an unknown heading are asked about', () => {
  const file = 'Bowler,Score,Shirt ordered\nAnn,145,2026-09-01';
  const [{ choices }] = unclear(file, SAVING).doubts;
  const outcomes = choices.map(({ answers }) => saved(file, ...answers.column));
  expect(outcomes).toEqual([['Ann 145 2026-09-01'], ['Ann 145']]);
});

test.each([': ', ':,', ','])('a bowler named after %j has the games below', (between) => {
  const block = (name, pins) => `Bowler${between}${name}\nDate,G1\n2026-10-06,${pins}\n\n`;
  expect(saved(block('Ann Lee', 145) + block('Bob', 100))).toEqual([
    'Ann Lee 145 2026-10-06',
    'Bob 100 2026-10-06',
  ]);
});

test("a date within a tab's name dates its games, and one without a year is mentioned", () => {
  const file = workbook([tab('Oct 6', 145), tab('Wk2 10-13-26', 150)]);
  expect(saved(file)).toEqual(['Ann 145', 'Ann 150 2026-10-13']);
  expect(notes(file)).toContain('"Oct 6" does not date its games');
  expect(saved(workbook([tab('Wk2 10-13-26', 150)]))).toEqual(['Ann 150 2026-10-13']);
});

test.each([
  'Team Hdcp,40,40\nPin Pals,285,275',
  'Scratch,245,235\nHandicap,40\nPin Pals,285,275',
  'Vacant,50,50\nPin Pals,295,285',
  'Cy,b50,b50\nPin Pals,295,285',
  'Lane fees,15',
  '50/50 pot,42',
  'Gemiddelde,122,117',
])("%j under the bowlers is nobody's", (footer) => {
  expect(saved(`${H}\nAnn,145,120\nBob,100,115\n${footer}`)).toHaveLength(4);
});

test.each(['Kitty', 'Jan Pot', 'Fee', 'Lane'])('%s is a bowler', (name) => {
  expect(saved(`${ANN}\n${name},100,110`)).toHaveLength(4);
});

test.each([
  `${ANN}\nBob (blind),160,160`,
  `${ANN}\nBob - absent,160,160`,
  `${ANN}\nBob,b130,DNF`,
  `${H},Absent\nAnn,145,160,N\nBob,160,160,Y`,
  `${H},Present\nAnn,145,160,Y\nBob,160,160,N`,
  `${H},Notes\nAnn,145,160,blind luck\nBob,160,160,absent - blind score`,
])('an absent bowler has no games: %j', (file) => {
  expect(saved(file)).toEqual(ANNS);
  expect(leftOut(file)).toEqual([3]);
});

test('a substitute has the games, under their own name', () => {
  expect(saved(`${H}\nDi (sub),120\nAl (Jr),130`)).toEqual(['Di 120', 'Al (Jr) 130']);
  const file = 'Bowler,Sub,G1\nBob,Cy Young,120\nAnn,,145';
  expect(saved(file)).toEqual(['Cy Young 120', 'Ann 145']);
  expect(saved(file, 'ignore:Sub')).toEqual(['Bob 120', 'Ann 145']);
});

test('a mistyped heading is a game where the sum shows it, and is otherwise asked about', () => {
  const all = ['Ann 145', 'Ann 160', 'Ann 171'];
  expect(saved('Bowler,Game 1,Gmae 2,Game 3,Series\nAnn,145,160,171,476')).toEqual(all);
  const file = 'Bowler,Game 1,Gmae 2,Game 3\nAnn,145,160,171';
  const [{ choices }] = unclear(file, SAVING).doubts;
  expect(saved(file, ...choices[0].answers.column)).toEqual(all);
});

test("opponents' games are mentioned, and read when they are claimed", () => {
  const file = 'Player,Score,Opponent,Opponent Score\nAnn,145,Bob,160';
  expect(notes(file)).toContain('"Opponent Score" are not read');
  expect(saved(file, 'player:Opponent', 'total:Opponent Score')).toEqual(['Ann 145', 'Bob 160']);
});

test('a formula without a saved result is mentioned', () => {
  const withCell = (cell) => workbook([`${tab('', 145).rows}<row r="3">${cell}</row>`]);
  expect(notes(withCell('<c r="B3"><f>B2+1</f><v/></c>'))).toContain('formula in B3');
  expect(notes(withCell('<c r="B3" t="str"><f>""</f><v></v></c>'))).toBe('');
});

test.each([
  [
    ',Ann,Bob\nGame 1,145,180\nGame 2,160,165\nTotal,305,345',
    ['Ann 145', 'Bob 180', 'Ann 160', 'Bob 165'],
  ],
  ['Bowler,Games\nAnn,145/160/171\nBob,99', ['Ann 145', 'Ann 160', 'Ann 171', 'Bob 99']],
  ['Year,Month,Day,Score\n2026,10,6,145\n26,Oct,13,150', ['145 2026-10-06', '150 2026-10-13']],
])('%j is saved in one step', (file, expected) => {
  expect(saved(file)).toEqual(expected);
});

test.each(['Ann 145 160 171', 'Bowler,Score\nAnn,145/190'])('%j is told what to do', (file) => {
  expect(bowled(file)).toEqual([expect.stringContaining('Give each its own column')]);
});

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { run, scratch } from '../testing/command.ts';

const bowling = (words: string[], options = {}) => run(['bowling', ...words], options).ended;

test.each([
  [['XX801044XXXXX3/'], 196],
  [['--------------------'], 0],
  [['-8', 'X'], 18],
  [['X', '--', '--', '45'], 19],
  [['--', '--', 'X', '--', '45'], 19],
  [['--rules', 'current-frame', 'X', '7/'], 47],
])('%j prints its total and nothing else', async (words, total) => {
  expect(await bowling(words)).toEqual({ code: 0, stdout: `${total}\n`, stderr: '' });
});

test('a sheet may come from standard input, and --json gives its card', async () => {
  const { stdout } = await bowling(['--json'], { input: 'XX801044XXXXX3/\n' });
  expect(JSON.parse(stdout)).toMatchObject({ total: 196, complete: true });
});

test('a bad sheet is pointed at', async () => {
  const stderr = expect.stringMatching(/^XX801044XXXXX99\n {14}\^ Frame 10/);
  expect(await bowling(['XX801044XXXXX99'])).toEqual({ code: 1, stdout: '', stderr });
});

test('a file gives a line for each game, and its faults by line number', async () => {
  const cwd = scratch();
  writeFileSync(join(cwd, 'week.csv'), 'Bowler,Sheet,Total\nAnn,XX801044XXXXX3/,190\nBob,X99,28\n');
  const stderr = expect.stringMatching(/^Line 2: The file says 190.*\nLine 3: Frame 2/);
  expect(await bowling(['week.csv'], { cwd })).toEqual({ code: 1, stdout: '196\tAnn\n', stderr });
});

test('several lines of standard input are a file', async () => {
  const { stdout } = await bowling(['--json'], { input: '150\nXXXXXXXXXXXX\n' });
  expect(JSON.parse(stdout)).toMatchObject({ games: [{ total: 150 }, { total: 300 }] });
});

test('a missing file is not taken for a sheet', async () => {
  expect(await bowling(['week.csv'])).toMatchObject({
    code: 1,
    stderr: 'There is no file at week.csv.\n',
  });
});

test('an unclear file is asked about, with the flags that answer it', async () => {
  const input = "Bowler,Ida's pins,Beta\nIda,150,160\nTotal,150,160\n";
  const stderr = expect.stringContaining("--column 'total:Ida'\\''s pins'");
  expect(await bowling([], { input })).toEqual({ code: 1, stdout: '', stderr });
  expect(
    await bowling(['--column', "total:Ida's pins", '--column', 'ignore:Bowler'], { input }),
  ).toEqual({
    code: 0,
    stdout: '150\n',
    stderr: expect.stringMatching(
      /^Line 3 is left out.*\nRead: Ida's pins \(total\)\.\nNot read: Bowler, Beta\./,
    ),
  });
});

test('a doubt that changes no score is told, and --json has the reading', async () => {
  const input = 'Date,Score\n3/2/2026,150\n';
  expect(await bowling([], { input })).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('--date-order day-first'),
  });
  const { stdout } = await bowling(['--json', '--date-order', 'day-first'], { input });
  expect(JSON.parse(stdout)).toMatchObject({
    games: [{ date: '2026-02-03' }],
    reading: { doubts: [] },
  });
});

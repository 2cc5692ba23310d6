import { expect, test } from 'vitest';
import { blankCard, nextBalls } from './live.ts';
import { BOWLING_RULES } from './rules.ts';
import { isWholeSheet, scoreSheet, splitRecordedTotal } from './sheet.ts';

const GAME = 'X 7/ 9- X -8 8/ -6 X X X81';
const NINETY = '45-54-36-27-09-63-81-18-90-72';
const SHEETS = [
  GAME,
  'X7/9-X-88/-6XXX81',
  'X|7/|9-|X|-8|8/|-6|X|X|X||81',
  'X-7/-9--X--8-8/--6-X-X-X81',
  '10,7,3,9,0,10,0,8,8,2,0,6,10,10,10,8,1',
  '[[10],[7,3],[9,0],[10],[0,8],[8,2],[0,6],[10],[10],[10,8,1]]',
];
const ENDINGS = [
  ' (#)',
  '(#)',
  ' = #',
  '=#',
  ' #',
  ', #',
  ' [#]',
  ': #',
  ' Total #',
  ' (total: #)',
  ' Final score: #.',
  ' -> #',
  ' - #',
  ' | # |',
  ' # pins',
];

test.each(ENDINGS)('a whole game may end in "%s", and a wrong total is remarked on', (ending) => {
  for (const sheet of SHEETS) {
    const [right, wrong] = ['167', '176'].map((total) => sheet + ending.replace('#', total));
    expect(scoreSheet(right).value).toMatchObject({ sheet: GAME, total: 167, notice: null });
    expect(scoreSheet(wrong).value).toMatchObject({
      total: 167,
      notice: expect.stringMatching(/176.*167/),
    });
    expect(splitRecordedTotal(wrong, 'ten-pin')).toEqual({ sheet, recorded: 176 });
  }
});

test.each(['', ...ENDINGS])(
  'isWholeSheet agrees with scoreSheet on texts ending "%s"',
  (ending) => {
    const starts = SHEETS.flatMap((sheet) => [
      sheet,
      sheet.slice(0, -2),
      `${sheet} X`,
      `99 ${sheet}`,
    ]);
    for (const start of [...starts, NINETY, '', `${' '.repeat(500)}${GAME}`]) {
      for (const total of ['167', '176', '81', '7', '999']) {
        const text = start + ending.replace('#', total);
        expect(isWholeSheet(text, 'ten-pin'), text).toBe(scoreSheet(text).value?.complete ?? false);
      }
    }
  },
);

test.each(ENDINGS)('a bad frame is blamed, and not the "%s" after the game', (ending) => {
  for (const sheet of ['X 7/ 9- X -8 88 -6 X X X81', 'X7/9-X-888-6XXX81']) {
    const text = sheet + ending.replace('#', '167');
    expect(scoreSheet(text).error).toEqual(scoreSheet(sheet).error);
    expect(splitRecordedTotal(text, 'ten-pin')).toBeUndefined();
  }
});

test.each([
  [`${NINETY} 90`, 90],
  [`${NINETY} 95`, 95],
  [`${NINETY} (81)`, 81],
  [`${'-'.repeat(20)} = 0`, 0],
  [`${'9 - '.repeat(10)}90`, 90],
  [`${GAME} ＝ １６７`, 167],
])('%s records a total of %i', (text, recorded) => {
  expect(splitRecordedTotal(text, 'ten-pin').recorded).toBe(recorded);
});

test.each([
  `${GAME} 81`,
  `${GAME} 8`,
  `${GAME} (8)`,
  `${GAME} 10`,
  `${GAME} 09`,
  `${GAME} 917`,
  `${GAME}167`,
  `${NINETY}-81`,
  Array(21).fill(0).join(),
  '[45]'.repeat(11),
])('%s has too many balls, and no total', (text) => {
  expect(scoreSheet(text).error.frame).toBe(10);
  expect(splitRecordedTotal(text, 'ten-pin')).toBeUndefined();
});

test('a number that the game needs is no total', () => {
  const text = 'X X X X X X X X X X 81';
  expect(scoreSheet(text).value).toMatchObject({ total: 287, notice: null });
  expect(splitRecordedTotal(text, 'ten-pin')).toBeUndefined();
  expect(splitRecordedTotal('XXXXXXXXXX 300', 'current-frame').recorded).toBe(300);
});

test('a total that cannot be taken is refused with the way out', () => {
  expect(scoreSheet(`${GAME} 81`).error.detail).toMatch(/write = 81/);
  expect(scoreSheet('X 7/ 9- = 48').error).toMatchObject({
    frame: 3,
    detail: expect.stringMatching(/unfinished/),
  });
});

test('a number by itself is read as balls, and said to look like a total', () => {
  expect(scoreSheet('187').value).toMatchObject({
    total: 16,
    notice: expect.stringMatching(/187 looks like a total/),
  });
  for (const text of ['90', '95', '199', '299', '300', ' 187 ', '`187`', '(187)', 'Total 187']) {
    const { value, error } = scoreSheet(text);
    expect(value?.notice ?? error.detail).toMatch(/total.*write its balls/);
  }
  for (const text of ['301', '09', '18 7', '[10]']) {
    expect(scoreSheet(text).value.notice).toBeNull();
  }
});

test.each(BOWLING_RULES)('under %s, no sheet from the keypad is taken for a total', (rules) => {
  let cards = [blankCard(rules)];
  for (let ball = 0; ball < 3; ball++) {
    cards = cards.flatMap(nextBalls).map(({ sheet }) => scoreSheet(sheet, rules).value);
    expect(cards.filter(({ notice }) => notice)).toEqual([]);
  }
});

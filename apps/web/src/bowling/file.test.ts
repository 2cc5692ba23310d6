import { expect } from 'vitest';
import { sheetXml, workbook } from '../../../../packages/files/src/testing/workbook.ts';
import { browserTest, button, sees, useBrowser } from '../testing/browser.ts';
import {
  expectSoundEverywhere,
  hasFocus,
  menu,
  openWith,
  picked,
  showsScores,
  UNCLEAR,
  WHICH,
} from '../testing/file-scorer.ts';

const site = useBrowser();

browserTest(
  'a clear workbook is scored at once, with its tabs, dates, game numbers and left-out rows',
  async () => {
    const header = ['Bowler', 'Date', 'Game', 'Score', 'Lane'];
    const first = [
      header,
      ['Ada Lovelace', '2026-03-02', 1, 150, 7],
      ['Bob', '2026-03-02', 2, 120, 8],
      ['Total', '', '', 270],
    ];
    const second = [
      header,
      ['Christopher Hall', '2026-03-09', 1, 201, 7],
      ['Bob', '2026-03-09', 1, 999, 8],
    ];
    const page = await openWith(site, workbook([first, second].map(sheetXml)), 'league.xlsx');
    await sees(page, /Scored 3 games. 1 line could not be read. 1 row left out/);
    await sees(page, /Tab: S12Ada Lovelace2026-03-021150.*Tab: S2.*S1, line 4: /s);
    expect([await picked(page, 'Score'), await picked(page, 'Lane')]).toEqual([
      'Score',
      'Not used',
    ]);
    await expectSoundEverywhere(page);
  },
);

browserTest('an unclear file asks, and its answers can be changed or forgotten', async () => {
  const page = await openWith(site, UNCLEAR);
  await sees(page, /Answer 1 question to go on/);
  await expectSoundEverywhere(page);
  await menu(page, WHICH).focus();
  await page.keyboard.press('ArrowDown');
  await showsScores(page, [150, 120]);
  await sees(page, /1 question to check/);
  await page.keyboard.press('ArrowDown');
  await showsScores(page, [170, 133]);
  expect(await hasFocus(menu(page, WHICH))).toBe(true);

  await menu(page, /day first/).selectOption({ index: 1 });
  await sees(page, /Ada2026-02-03/);
  await menu(page, 'Alpha').selectOption('Score');
  await showsScores(page, [150, 120]);
  expect([await picked(page, WHICH), await picked(page, 'Beta')]).toEqual([
    expect.stringMatching(/^Alpha/),
    'Not used',
  ]);
  await menu(page, WHICH).selectOption('Each of them is a game');
  await showsScores(page, [150, 170, 120, 133]);
  await expectSoundEverywhere(page);

  await button(page, 'Start over').click();
  await sees(page, /Answer 1 question/);
  expect(await picked(page, WHICH)).toBe('Choose…');
});

browserTest(
  'arrowing past a role leaves it with the column that had it, and keeps the focus',
  async () => {
    const page = await openWith(site, UNCLEAR);
    await menu(page, 'Alpha').selectOption('Score');
    await menu(page, 'Beta').focus();
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('ArrowDown');
    await showsScores(page, [170, 133]);
    await page.keyboard.press('ArrowUp');
    await page.keyboard.press('ArrowUp');
    await showsScores(page, [150, 120]);
    expect(await hasFocus(menu(page, 'Beta'))).toBe(true);
  },
);

browserTest("each tab's question keeps its own answer", async () => {
  const tab = (headings, pins) =>
    sheetXml([
      ['Bowler', ...headings],
      ['Ada', pins, 111],
      ['Bob', pins + 1, 112],
    ]);
  const page = await openWith(
    site,
    workbook([tab(['Score', 'Pins'], 150), tab(['Total', 'Pinfall'], 200)]),
  );
  await menu(page, /Which.*Pinfall/).selectOption('Total, as in "200"');
  await sees(page, /Answer 1 question/);
  await menu(page, /Which.*"Score"/).selectOption('Score, as in "150"');
  await showsScores(page, [150, 151, 200, 201]);
  await menu(page, /Which.*Pinfall/).selectOption('Pinfall, as in "111"');
  await showsScores(page, [150, 151, 111, 112]);
});

browserTest('where no column looks like a score, one can be named', async () => {
  const page = await openWith(site, 'Bowler,Date,Alpha\nAda,2026-03-02,12\nBob,2026-03-02,25\n');
  await sees(page, /No column holds/);
  await menu(page, 'Alpha').selectOption('Score');
  await showsScores(page, [12, 25]);
});

browserTest(
  'the order of dates is asked once, above the scores, and hides no bad line',
  async () => {
    const rows = Array.from({ length: 40 }, (_, at) => `Ada,3/2/2026,${100 + at}`);
    rows[20] = 'Bob,3/2/2026,999';
    rows[30] = 'Cy,31/31/2026,130';
    const page = await openWith(site, ['Bowler,Date,Score', ...rows].join('\n'));
    await sees(page, /Scored 39 games/);
    expect(await page.locator('.remark').count()).toBe(0);
    const question = await menu(page, /day first/).boundingBox();
    const scores = await page.getByRole('table', { name: 'Scores' }).boundingBox();
    expect(question.y).toBeLessThan(scores.y);

    await button(page, 'Only the 2 games to check').click();
    await showsScores(page, ['—', 130]);
    await sees(page, /is not a date/);
    await expectSoundEverywhere(page);
  },
);

browserTest('any of 60 columns can be found, and long or marked-up text stays text', async () => {
  const long = `<img src=x>${'W'.repeat(50)}`;
  const extras = Array.from({ length: 57 }, (_, at) => `Extra ${at + 1}x`);
  const row = (name, pins) => [name, 3, pins, ...extras.map((_, at) => at + 100)].join();
  const text = [['Bowler', long, 'Score', ...extras].join(), row(long, 150), row('Bob', 120)].join(
    '\n',
  );
  const page = await openWith(site, text, `${long}.csv`);
  await sees(page, /2 of 60 used/);
  expect(await page.locator('.file img').count()).toBe(0);
  await expectSoundEverywhere(page);
  await page.getByLabel('Find a column').fill('57');
  await menu(page, 'Extra 57x').selectOption('Score');
  await showsScores(page, [156, 156]);
});

browserTest('10,000 games and as many left-out rows are drawn a page at a time', async () => {
  const rows = Array.from(
    { length: 10_000 },
    (_, at) => `Ada,${at === 9000 ? 999 : 100 + (at % 200)}\nBob,absent`,
  );
  const page = await openWith(site, ['Bowler,Score', ...rows].join('\n'));
  await sees(page, /Scored 9,999 games.*10,000 rows left out/s);
  expect(await page.locator('.file tr, .file li').count()).toBeLessThan(100);
  await menu(page, 'Of 10,000 games').selectOption('9,991–10,000');
  await showsScores(page, [290, 291, 292, 293, 294, 295, 296, 297, 298, 299]);
  await button(page, 'Only the 1 game to check').click();
  await showsScores(page, ['—']);
  await page.locator('.left-out summary').click();
  await button(page, 'Next rows').click();
  await sees(page, /Line 23: /);
  await expectSoundEverywhere(page);
});

browserTest("a sheet's notice is shown under its row", async () => {
  const page = await openWith(site, `Bowler,Sheet\nAda,${'X'.repeat(12)} = 290\n`);
  await showsScores(page, [300]);
  expect(await page.locator('.scores .remark').textContent()).toMatch(/290/);
});

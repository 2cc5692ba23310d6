import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { sheetXml, workbook } from '../../../../packages/files/src/testing/workbook.ts';
import { browserTest, button, expectSound, sees, useBrowser } from '../testing/browser.ts';
import {
  choose,
  expectSoundEverywhere,
  menu,
  openWith,
  picked,
  showsScores,
  UNCLEAR,
  WHICH,
} from '../testing/file-scorer.ts';

const site = useBrowser();
const BATCH = '**/v1/bowling/batch*';

browserTest(
  'a file that is edited and chosen again is read afresh, without the answers',
  async () => {
    const folder = mkdtempSync(join(tmpdir(), 'parlor-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const path = join(folder, 'games.csv');
    const page = await site.open('/');
    writeFileSync(path, UNCLEAR);
    await page.locator('input[type=file]').setInputFiles(path);
    await sees(page, /Answer 1 question/);
    writeFileSync(path, UNCLEAR.replace('150', '99'));
    await menu(page, WHICH).selectOption({ index: 1 });
    await showsScores(page, [150, 120]);

    await page.locator('input[type=file]').setInputFiles(path);
    await sees(page, /Answer 1 question/);
    await menu(page, WHICH).selectOption({ index: 1 });
    await showsScores(page, [99, 120]);
  },
);

browserTest('scores are hidden while they are outdated, and a late answer is dropped', async () => {
  const page = await openWith(site, UNCLEAR);
  await menu(page, WHICH).selectOption('Each of them is a game');
  await showsScores(page, [150, 170, 120, 133]);
  const held = new Promise((resolve) => page.route(BATCH, resolve, { times: 1 }));
  await menu(page, WHICH).selectOption({ index: 0 });
  const late = await held;
  await showsScores(page, []);
  await menu(page, WHICH).selectOption({ index: 1 });
  await showsScores(page, [170, 133]);
  await Promise.all([page.waitForEvent('requestfinished'), late.continue()]);
  await expectSound(page);
  await showsScores(page, [170, 133]);
});

browserTest('offline the scores stay, and a change is sent when the network returns', async () => {
  const page = await openWith(site, UNCLEAR);
  await menu(page, WHICH).selectOption({ index: 1 });
  await showsScores(page, [150, 120]);
  await page.context().setOffline(true);
  await menu(page, 'Beta').selectOption('Score');
  await sees(page, /from before your last change.*not answering/);
  await showsScores(page, [150, 120]);
  await expectSoundEverywhere(page);

  await button(page, 'Try again').press('Enter');
  await sees(page, /not answering/);
  await page.context().setOffline(false);
  await showsScores(page, [170, 133]);
  expect(await page.evaluate(() => document.activeElement.textContent)).toMatch(/^Scored 2 games/);
});

browserTest('a file is sent again even if the browser never knew that it was offline', async () => {
  const page = await site.open('/');
  await page.route(BATCH, (route) => route.abort());
  await choose(page, 'XXXXXXXXXXXX');
  await sees(page, /has not been read/);
  await page.unroute(BATCH);
  await showsScores(page, [300]);
});

browserTest('a file and its answers outlast another page, until the file is closed', async () => {
  const rows = UNCLEAR.trim()
    .split('\n')
    .map((line) => line.split(','));
  const page = await openWith(site, workbook([sheetXml(rows)]), 'league.xlsx');
  await menu(page, WHICH).selectOption({ index: 2 });
  await menu(page, /day first/).selectOption({ index: 1 });
  await sees(page, /Ada2026-02-03170/);

  await page.getByRole('link', { name: 'API reference' }).first().click();
  await page.waitForURL('**/docs');
  await page.goto('/');
  await sees(page, /league\.xlsx.*Ada2026-02-03170/s);
  expect(await picked(page, /day first/)).toBe('Day first: 2026-02-03');
  await menu(page, WHICH).selectOption({ index: 0 });
  await showsScores(page, [150, 120]);

  await button(page, 'Close the file').click();
  await page.reload();
  await sees(page, /Choose a file/);
  expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
});

browserTest(
  'a file too large to keep says so, and does not bring back the one before',
  async () => {
    const page = await openWith(site, 'XXXXXXXXXXXX');
    await showsScores(page, [300]);
    await choose(page, Buffer.alloc(6 * 2 ** 20));
    await sees(page, /cannot keep this file/);
    await page.reload();
    await sees(page, /Choose a file/);
  },
);

browserTest('a change of rules scores the file again', async () => {
  const page = await openWith(
    site,
    '- bowler: Ada\n  sheet: X 9- -- -- -- -- -- -- -- --\n',
    'games.yaml',
  );
  await showsScores(page, [28]);
  await menu(page, 'Rules').selectOption({ index: 1 });
  await showsScores(page, [39]);
});

browserTest('a file that is refused says why, and leaves nothing of the one before', async () => {
  const page = await openWith(site, 'XXXXXXXXXXXX');
  await showsScores(page, [300]);
  await choose(page, Buffer.alloc(8 * 2 ** 20 + 1));
  await sees(page, /over 8 MB/);
  await showsScores(page, []);
});

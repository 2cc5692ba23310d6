import { expect } from 'vitest';
import { DESKTOP, expectSound, PHONE } from './browser.ts';

export const UNCLEAR = 'Bowler,Date,Alpha,Beta\nAda,3/2/2026,150,170\nBob,4/2/2026,120,133\n';
export const WHICH = /Which column holds/;

export const choose = (page, content, name = 'games.csv') =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
export const menu = (page, name) => page.getByRole('combobox', { name, exact: true });
export const picked = (page, name) => menu(page, name).inputValue();
export const hasFocus = (locator) =>
  locator.evaluate((element) => element === document.activeElement);
export const showsScores = (page, totals) =>
  expect.poll(() => page.locator('td.total:visible').allTextContents()).toEqual(totals.map(String));

export async function openWith(site, content, name) {
  const page = await site.open('/');
  await choose(page, content, name);
  return page;
}

export async function expectSoundEverywhere(page) {
  for (const [viewport, colorScheme] of [
    [DESKTOP, 'light'],
    [PHONE, 'dark'],
    [PHONE, 'light'],
  ]) {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    await expectSound(page);
  }
}

import { expect } from 'vitest';
import { browserTest, button, expectSound, sees, useBrowser } from '../testing/browser.ts';

const site = useBrowser();
const ADVICE = '**/v1/yahtzee/advice';
const plays = (page) => page.locator('.counsel td').count();

browserTest('the advisor advises as the dice and the card are typed', async () => {
  const page = await site.open('/advisor');
  await page.getByLabel('Five dice').pressSequentially('6666');
  await sees(page, /Type 1 more digit/);
  const before = await page.getByLabel('Twos').boundingBox();
  await page.keyboard.type('2');
  await sees(page, /Expected totalkeep 6 6 6 6/);
  expect(await page.getByLabel('Twos').boundingBox()).toEqual(before);
  await expectSound(page);

  await page.getByLabel('Twos').fill('3');
  await sees(page, /No five dice score 3 in Twos/);
  expect([await plays(page), await page.getByLabel('Twos').inputValue()]).toEqual([0, '3']);
  await expectSound(page);
  await page.getByLabel('Twos').fill('-');
  await sees(page, /Twos takes a whole number/);
  await page.getByLabel('Five dice').fill('12347');
  await sees(page, /Each die is a digit from 1 to 6/);
});

browserTest('old advice is never under new dice, even if it comes late', async () => {
  const page = await site.open('/advisor?dice=66662');
  await sees(page, /keep 6 6 6 6/);
  const held = new Promise((resolve) => page.route(ADVICE, resolve, { times: 1 }));
  await page.getByLabel('Five dice').fill('55552');
  const late = await held;
  expect(await plays(page)).toBe(0);
  await page.getByLabel('Five dice').fill('44442');
  await sees(page, /Expected totalkeep 4 4 4 4/);
  await Promise.all([page.waitForEvent('requestfinished'), late.continue()]);
  await expectSound(page);
  await sees(page, /Expected totalkeep 4 4 4 4/);
});

browserTest('advice that did not come can be asked for again', async () => {
  const page = await site.open('/advisor');
  await page.route(ADVICE, (route) => route.abort());
  await page.getByLabel('Five dice').fill('66662');
  await sees(page, /not answering/);
  await page.unroute(ADVICE);
  await button(page, 'Ask again').click();
  await sees(page, /keep 6 6 6 6/);
});

import { expect } from 'vitest';
import {
  browserTest,
  button,
  doubleTap,
  expectSound,
  press,
  sees,
  useBrowser,
} from '../testing/browser.ts';

const site = useBrowser();

browserTest('a double tap does not answer the next question unseen', async () => {
  const page = await site.open('/show');
  await press(page, 'Start the show');
  await doubleTap(button(page, /^B /), () => sees(page, /Question 2 of 5/));
  await page.reload({ waitUntil: 'networkidle' });
  await sees(page, /Question 2 of 5/);
});

browserTest('a double tap spends one roll', async () => {
  const page = await site.open('/yahtzee');
  await press(page, 'Start');
  await doubleTap(button(page, 'Roll'), () => sees(page, /roll 2 of 3/));
  await page.reload({ waitUntil: 'networkidle' });
  await sees(page, /roll 2 of 3/);
});

browserTest('two quick taps on a keypad are two balls', async () => {
  const page = await site.open('/');
  await doubleTap(button(page, 'X Strike'));
  await page.waitForURL(/sheet=X\+?X$/);
});

browserTest('erasing asks first, and neither a double tap nor Cancel erases', async () => {
  const page = await site.open('/wallet');
  await doubleTap(button(page, 'Erase my data'), () => page.getByRole('dialog').waitFor());
  await expectSound(page);
  expect(await page.locator(':focus').textContent()).toBe('Cancel');
  await press(page, 'Cancel');
  await sees(page, /You have \$500/);

  await press(page, 'Erase my data');
  await press(page, 'Erase it all');
  await sees(page, /Your data is erased/);
});

import { expect } from 'vitest';
import {
  browserTest,
  expectSound,
  leaveAndComeBack,
  press,
  sees,
  useBrowser,
} from '../testing/browser.ts';

const site = useBrowser();

browserTest('Back shows the balance as it is now', async () => {
  const page = await site.open('/casino');
  await sees(page, /Wallet: \$500/);
  await leaveAndComeBack(page, async () => {
    await page.goto('/wallet');
    await press(page, "Take today's");
    await sees(page, /Daily/);
  });
  const shownText = () => page.evaluate(() => document.querySelector('main').textContent);
  await expect.poll(shownText).toMatch(/Wallet: \$(?!500)/);
});

browserTest('a second tab follows the first', async () => {
  const page = await site.open('/casino');
  const other = await page.context().newPage();
  await other.goto('/wallet');
  await sees(other, /You have \$500/);
  await press(page, '$200');
  await sees(other, /You have \$300/);
});

browserTest('a refused entry stays in its field, under a notice that can be closed', async () => {
  const page = await site.open('/casino');
  const amount = page.getByLabel('Another amount');
  await amount.fill('9000');
  await amount.press('Enter');
  await page.getByRole('alert').getByText('$500').waitFor();
  expect(await amount.inputValue()).toBe('9000');
  await expectSound(page);
  await press(page, 'Close this notice');
  expect(await page.getByRole('alert').textContent()).toBe('');
});

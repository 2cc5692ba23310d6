import { expect } from 'vitest';
import { browserTest, expectSound, press, sees, useBrowser } from '../testing/browser.ts';

const site = useBrowser();

browserTest('looking at a leaderboard makes no guest', async () => {
  await site.parlor.player('lobby', 'ada', 'W'.repeat(64)).get('/v1/wallet');
  const page = await site.open('/leaderboards');
  await sees(page, /You are not on this one yet.*W{64}\$500$/);
  await expectSound(page);
  await press(page, 'Yahtzee');
  await sees(page, /Nobody is on this one yet/);
  expect(await site.parlor.sql('SELECT player FROM guests')).toEqual([]);
});

browserTest('a player past the first 100 is told their rank', async () => {
  for (let count = 0; count < 104; count++) {
    await site.parlor.player('lobby').post('/v1/wallet/daily');
  }
  const page = await site.open('/wallet');
  await page.goto('/leaderboards');
  await sees(page, /You are number 105, with \$500/);
});

import { expect } from 'vitest';
import {
  browserTest,
  button,
  doubleTap,
  expectAboveFold,
  expectSound,
  press,
  sees,
  useBrowser,
} from '../testing/browser.ts';
import { founder, linkOn, member, signedIn } from '../testing/rooms.ts';

const site = useBrowser();

async function challenge(page, stake, against) {
  await page.getByLabel('Stake').fill(stake);
  if (against) await page.getByLabel('Against').selectOption(against);
  await press(page, /^Challenge$/);
}

browserTest('two members duel by link, and a rematch is offered and declined', async () => {
  const { page: ada, invitation } = await founder(site);
  const bob = await member(site, invitation);
  await ada.goto('/duel');
  await challenge(ada, '100', 'Bob');
  await bob.goto(await linkOn(ada));
  await expect.poll(() => bob.title()).toMatch(/Your turn/);
  await expectSound(ada);
  await expectSound(bob);

  await doubleTap(button(bob, 'Accept for $100'), () => sees(bob, /You (win|lose) \$100/));
  await sees(ada, /You (win|lose) \$100/);
  const adaWon = (await ada.locator('.banner.win').count()) === 1;
  const [winner, loser] = adaWon ? [ada, bob] : [bob, ada];
  await sees(winner, /You win \$100!Your wallet holds \$600/);
  await sees(loser, /You lose \$100Your wallet holds \$400/);
  await expectAboveFold(winner, '.banner.win', '.rematch');
  await expectSound(winner);

  await press(loser, 'Rematch');
  await button(winner, 'challenges you for $100').waitFor();
  await press(winner, 'Rematch');
  await press(winner, 'Decline');
  await sees(loser, /declined the duel.*You have \$400/);
});

browserTest('a browser duels a player in Discord, and can take a challenge back', async () => {
  const ada = site.parlor.player(undefined, 'ada');
  const bob = site.parlor.player(ada.room, 'bob');
  const page = await signedIn(site, ada);
  await page.goto('/duel');
  await challenge(page, '9000');
  await page.getByRole('alert').getByText('$500').waitFor();
  await challenge(page, '50');
  await press(page, 'Cancel the challenge');
  await sees(page, /ada cancelled the duel.*You have \$500/);

  await challenge(page, '70');
  const id = new URL(await linkOn(page)).searchParams.get('game');
  await bob.post(`/v1/duels/${id}/moves`, { move: 'accept' });
  await sees(page, /You (win|lose) \$70/);
  await page.getByRole('link', { name: 'Check the dice' }).first().click();
  await sees(page, /Your last duel/);
});

browserTest('a guest in the lobby is told that duels need a club', async () => {
  const page = await site.open('/duel');
  await sees(page, /Duels need a club/);
  await page.getByRole('link', { name: 'Start a club' }).click();
  await page.waitForURL(/\/rooms/);
});

import { expect } from 'vitest';
import { browserTest, expectSound, press, sees, useBrowser } from '../testing/browser.ts';
import { founder, member, signedIn } from '../testing/rooms.ts';

const site = useBrowser();

const BOB = '412345678901234567';

async function managing(tab) {
  const ada = site.parlor.player(undefined, undefined, 'Ada');
  const bob = site.parlor.player(ada.room, BOB, '<b>Bob</b>');
  await bob.post('/v1/wallet/daily');
  const page = await signedIn(site, ada, { manager: true });
  await page.goto(`/manage?tab=${tab}`, { waitUntil: 'networkidle' });
  return { ada, bob, page };
}

browserTest(
  "a manager sets a cooldown, reads a member's history, bans them and lifts it",
  async () => {
    const { bob, page } = await managing('rules');
    await page.getByLabel('Seconds between bets').fill('30');
    await press(page, 'Save the rules');
    await sees(page, /The rules are saved/);

    await press(page, /^Members$/);
    await page.locator('summary', { hasText: 'Bob' }).click();
    await press(page, 'Show their history');
    await sees(page, /Daily money/);
    await page.getByLabel('A note for a ban').fill('x'.repeat(60));
    await press(page, /^Ban$/);
    await sees(page, /<b>Bob<\/b> is banned/);
    await expectSound(page);
    expect((await bob.get('/v1/wallet')).body.banned).toBe(true);

    await press(page, /^Bans$/);
    await sees(page, /Since/);
    await expectSound(page);
    await press(page, 'Lift the ban of <b>Bob</b>');
    await sees(page, /Nobody is banned/);
    await page.getByLabel('Their Discord user id').fill('Bob');
    await press(page, /^Ban$/);
    await sees(page, /17 to 20 digits/);

    await press(page, /^Log$/);
    await sees(page, /Lifted the ban of <b>Bob<\/b>.*Banned.*the cooldown from off to 30 seconds/);
    await expectSound(page);
  },
);

browserTest('balances are previewed, and added when they are saved', async () => {
  const { bob, page } = await managing('import');
  const buffer = Buffer.from(`Id,Balance\n${BOB},1500\n1.23457E+17,9\n`);
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'money.csv', mimeType: 'text/csv', buffer });
  await sees(page, /would add \$1,500 to 1 wallet.*making \$2,500.*has rounded the id/);
  await expectSound(page);
  expect((await bob.get('/v1/wallet')).body.balance).toBe(1000);
  await press(page, 'Save it');
  await sees(page, /Added \$1,500/);
  expect((await bob.get('/v1/wallet')).body.balance).toBe(2500);
});

browserTest(
  "a club's member is chosen from a menu, and their wallet tells them of the ban",
  async () => {
    const { page, invitation, room } = await founder(site);
    const bob = await member(site, invitation);
    await page.goto(`/manage?room=${room}&tab=bans`, { waitUntil: 'networkidle' });
    await page.getByLabel('Who').selectOption('Bob');
    await press(page, /^Ban$/);
    await sees(page, /Bob is banned/);
    await expectSound(page);
    await bob.goto(`/wallet?room=${room}`);
    await sees(bob, /A manager has banned you here/);
  },
);

browserTest('a player shuts themselves out from the wallet, after a question', async () => {
  const page = await site.open('/wallet');
  await press(page, 'A week');
  await press(page, 'Shut me out');
  await sees(page, /You are shut out until/);
  await expectSound(page);
  await press(page, 'A day');
  await press(page, 'Shut me out');
  await sees(page, /cannot be shortened/);
});

browserTest.each(['Change the balance', 'Send again'])(
  'a grant whose answer is lost is paid once when %s is pressed, and leaves its form',
  async (secondPress) => {
    const { bob, page } = await managing('members');
    await page.locator('summary', { hasText: 'Bob' }).click();
    const form = page.locator('details[open]');
    const amount = form.getByLabel('Amount');
    async function grant() {
      await amount.fill('1000');
      await form.getByLabel('The reason').fill('A prize');
      await press(page, 'Change the balance');
    }
    await page.route('**/grants', (route) => route.fetch().then(() => route.abort()));
    await grant();
    await sees(page, /Send again/);
    await page.unrouteAll({ behavior: 'wait' });
    await press(page, secondPress);
    await sees(page, /who now has \$2,000/);
    await expect.poll(() => amount.inputValue()).toBe('');
    expect((await bob.get('/v1/wallet')).body.balance).toBe(2000);

    await grant();
    await sees(page, /who now has \$3,000/);
  },
);

browserTest('the offer of a new season is in sight after a change of rules', async () => {
  const { page } = await managing('rules');
  await press(page, 'Use the Balanced rules');
  const offer = page.getByRole('link', { name: 'Start a new season' });
  await expect.poll(async () => (await offer.boundingBox()).y).toBeGreaterThan(0);
  expect((await offer.boundingBox()).y).toBeLessThan(page.viewportSize().height);
});

browserTest("a form that is refused does not send another change's lost request", async () => {
  const { bob, page } = await managing('members');
  await page.locator('summary', { hasText: 'Bob' }).click();
  const form = page.locator('details[open]');
  await form.getByLabel('Amount').fill('-5000');
  await form.getByLabel('The reason').fill('A fine');
  await form.getByLabel('A note for a ban').fill('Cheating');
  let loseBan = () => {};
  const lost = new Promise((resolve) => {
    loseBan = resolve;
  });
  await page.route('**/bans/*', (route) => lost.then(() => route.abort()));
  await press(page, /^Ban$/);
  await press(page, 'Change the balance');
  loseBan();
  await sees(page, /The amount must be at least \$1/);
  await page.unrouteAll({ behavior: 'wait' });

  const second = page.waitForResponse((response) => response.request().method() !== 'GET');
  await press(page, 'Change the balance');
  expect((await second).url()).toMatch(/grants$/);
  expect((await bob.get('/v1/wallet')).body).toMatchObject({ banned: false, balance: 1000 });
});

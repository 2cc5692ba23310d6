import { expect, onTestFinished } from 'vitest';
import { browserTest, button, expectSound, sees, useBrowser } from './testing/browser.ts';

const site = useBrowser();
const RESULT = /You (win|lose) \$200|JACKPOT/;

browserTest(
  'the scorer follows each key, points at an error, and keeps its game in the link',
  async () => {
    const page = await site.open('/');
    const sheet = page.getByLabel('Type or paste');
    await sheet.pressSequentially('XX801044XXXXX99');
    await sees(page, /Frame 10: 9 and 9 make 18/);
    await expectSound(page);
    await sheet.fill('XX801044XXXXX3');
    expect([
      await button(page, 'X Strike').isDisabled(),
      await button(page, '7').isDisabled(),
      await button(page, '6').isDisabled(),
    ]).toEqual([true, true, false]);
    await button(page, '/ Spare').click();
    await page.waitForURL(/X3%2F/);
    await page.reload();
    await sees(page, /Final score 196.*curl -d 'X X 8- 1- 44 X X X X X3\/'/s);

    await page.locator('input[type=file]').setInputFiles({
      name: 'a.csv',
      mimeType: 'text/csv',
      buffer: Buffer.from('Bowler,Sheet\n<b>Ada</b>,XXXXXXXXXXXX\nBob,XX99\n'),
    });
    await sees(page, /Scored 1 game. 1 line could not be read.*<b>Ada<\/b>300/s);
    await expectSound(page);
  },
);

browserTest(
  'a casino round is played by key through a reload, and keys rest in a text field',
  async () => {
    const page = await site.open('/casino');
    await page.getByLabel('Your name').pressSequentially('<i>2cp</i>');
    await page.keyboard.press('Enter');
    await sees(page, /<i>2cp<\/i>'s Casino.*Place your bet. Wallet: \$500/s);
    await page.keyboard.type('2c');
    await sees(page, /The casino rolled \d/);
    await page.reload({ waitUntil: 'networkidle' });
    await page.keyboard.type('pw');
    await sees(page, RESULT);
    await expectSound(page);
    await page.keyboard.press('r');
    await sees(page, /Casino's Roll: empty/);

    await page.goto('/fair');
    await sees(page, /last casino roundFair/);
    await page.goto('/wallet');
    await sees(page, /Casino bet.*−\$200/);
    await expectSound(page);
    await page.goto('/leaderboards');
    await button(page, 'Casino').click();
    await sees(page, /Net winnings.*<i>2cp<\/i>/);
  },
);

async function changeLobby(settings, restored) {
  const manager = site.parlor.player('lobby');
  expect((await manager.patch('/v1/room', settings)).status).toBe(200);
  onTestFinished(() => manager.patch('/v1/room', restored));
}

const offeredBets = (page) => page.locator('.bets .main[aria-disabled=false]').count();

browserTest("the casino offers no bet above the room's largest, whatever the key", async () => {
  await changeLobby({ maxBet: 250 }, { maxBet: null });
  const page = await site.open('/casino');
  await sees(page, /Wallet: \$500.*The largest bet here is \$250/s);
  expect(await offeredBets(page)).toBe(2);
  await expectSound(page);

  await page.keyboard.press('3');
  await page.getByRole('alert').getByText('The largest bet here is $250.').waitFor();
  await page.keyboard.type('2cpw');
  await sees(page, RESULT);
  expect(await offeredBets(page)).toBe(2);
});

browserTest('the bets on offer follow the wallet from one round to the next', async () => {
  await changeLobby({ tie: { pays: 'house' } }, { tie: { pays: 'fixed', amount: 1_000_000 } });
  const page = await site.open('/casino');
  expect(await offeredBets(page)).toBe(5);
  await page.keyboard.type('2c');
  await sees(page, /The casino rolled/);
  expect(await offeredBets(page)).toBe(0);
  expect(await page.locator('.moves [aria-disabled=false]').allTextContents()).toEqual(['My diep']);

  await page.keyboard.type('pw');
  await sees(page, /ou (win|lose) \$200/);
  const won = (await page.locator('main').textContent()).includes('You win');
  expect(await offeredBets(page)).toBe(won ? 7 : 3);
});

browserTest('a closed casino says so, and offers no bet', async () => {
  await changeLobby({ casino: false }, { casino: true });
  const page = await site.open('/casino');
  await sees(page, /The casino is closed/);
  expect(await offeredBets(page)).toBe(0);
});

browserTest('a bet whose answer is lost says so, and sent again is made once', async () => {
  const page = await site.open('/casino');
  await page.route('**/rounds', (route) => route.fetch().then(() => route.abort()));
  await button(page, '$200').click();
  await sees(page, /not answering/);
  await page.unroute('**/rounds');
  await button(page, 'Send again').click();
  await sees(page, /Roll the dice. Wallet: \$300/);
});

browserTest('dice do not tumble for those who ask for less motion', async () => {
  for (const [reducedMotion, animation] of [
    ['reduce', 'none'],
    ['no-preference', 'tumble'],
  ]) {
    const page = await site.open('/casino', { reducedMotion });
    await sees(page, /Place your bet/);
    await page.keyboard.type('1c');
    expect(await page.locator('.die').evaluate((die) => getComputedStyle(die).animationName)).toBe(
      animation,
    );
  }
});

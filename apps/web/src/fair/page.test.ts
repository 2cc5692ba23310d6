import { createHash } from 'node:crypto';
import { rollDice } from '@parlor/core';
import { expect } from 'vitest';
import { browserTest, button, expectSound, press, sees, useBrowser } from '../testing/browser.ts';
import { founder, linkOn, member } from '../testing/rooms.ts';

const site = useBrowser();

/** A proof that is in order by itself. Its dice with the seed "mine" are 2 and 4. */
const secret = 'ab'.repeat(32);
const commitment = createHash('sha256').update(secret).digest('hex');

async function playRound(page) {
  await sees(page, /Wallet: \$/);
  await page.keyboard.type('1cpw');
  await sees(page, /ou (win|lose) \$|JACKPOT/);
}

/** Stands in for a dishonest server, by changing its answers to one route. */
function alter(page, pattern, change) {
  return page.route(pattern, async (route) => {
    const response = await route.fetch();
    const json = await response.json();
    change(json);
    await route.fulfill({ response, json });
  });
}

async function verdict(page) {
  await page.goto('/fair');
  await sees(page, /Your last/);
  return page.locator('.panel').first().textContent();
}

browserTest('a round is fair by the commitment, seed and dice that the browser saw', async () => {
  const page = await site.open('/casino');
  await playRound(page);
  expect(await verdict(page)).toMatch(/Fair, by what.*the 2 dice that this browser noted/);
  expect(await page.locator('.checks .held').count()).toBe(5);
  await expectSound(page);

  await page.getByLabel('A seed of your own').fill('my words');
  await press(page, 'Use it');
  await sees(page, /seed my words/);
  await page.goto('/casino', { waitUntil: 'networkidle' });
  await page.keyboard.type('1c');
  await sees(page, /Roll your|Roll the/);
  await page.keyboard.type('pw');
  await sees(page, /ou (win|lose) \$|JACKPOT/);
  expect(await verdict(page)).toMatch(/Fair, by what.*seed my words/s);
});

browserTest('a die that was shown, but that the seeds do not give, is not fair', async () => {
  const page = await site.open('/casino');
  await alter(page, '**/moves', (round) => {
    round.casino = (round.casino % 6) + 1;
  });
  await playRound(page);
  expect(await verdict(page)).toMatch(
    /Not fair.*For casino, .* not the \d that this browser noted/,
  );
  await expectSound(page);
});

browserTest('a proof that is swapped for another, whole in itself, is not fair', async () => {
  const page = await site.open('/casino');
  await playRound(page);
  await alter(page, '**/v1/fair/last', ({ games: [game] }) => {
    game.proof = { commitment, secret, clientSeed: game.proof.clientSeed };
    for (const claim of game.claims) claim.dice = rollDice(game.proof, claim.label, 1);
  });
  expect(await verdict(page)).toMatch(/Not fair.*had another commitment/);
});

browserTest('a game with another commitment or seed than expected is not called fair', async () => {
  const page = await site.open('/privacy');
  await alter(page, '**/v1/wallet', (wallet) => {
    wallet.nextCommitment = commitment;
  });
  await page.route('**/rounds', (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), clientSeed: 'theirs' } }),
  );
  await page.goto('/casino', { waitUntil: 'networkidle' });
  await playRound(page);
  expect(await verdict(page)).toMatch(
    /Not what this.*shown another commitment.*did not use the seed/,
  );
});

browserTest('a game that was played elsewhere is only partly checked', async () => {
  const page = await site.open('/casino');
  await playRound(page);
  await page.evaluate(() => {
    for (const key of Object.keys(localStorage)) {
      if (/dice|games/.test(key)) localStorage.removeItem(key);
    }
  });
  expect(await verdict(page)).toMatch(/Only partly checked.*did not see the commitment/);
  expect(await page.locator('.checks .unchecked').count()).toBe(3);
});

browserTest("Yahtzee's re-rolls are compared too, and erasing forgets what was noted", async () => {
  const page = await site.open('/yahtzee');
  await press(page, 'Start');
  await press(page, 'Hold die 2');
  await press(page, 'Roll');
  await sees(page, /roll 2 of 3/);
  await press(page, 'Chance');
  await sees(page, /round 2 of 13/);
  await press(page, 'Give up');
  await press(page, 'End the game');
  await sees(page, /given up/);
  expect(await verdict(page)).toMatch(/Fair, by what.*the 14 dice that this browser noted/);

  await page.goto('/wallet');
  await press(page, 'Erase my data');
  await press(page, 'Erase it all');
  await sees(page, /Your data is erased/);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/[\da-f]{64}/);
});

browserTest('a duel in a club is fair to both of its players', async () => {
  const { page: ada, invitation } = await founder(site);
  const bob = await member(site, invitation);
  await ada.goto('/duel');
  await ada.getByLabel('Stake').fill('10');
  await press(ada, /^Challenge$/);
  await bob.goto(await linkOn(ada));
  await press(bob, 'Accept');
  for (const page of [ada, bob]) {
    await sees(page, /You (win|lose) \$10/);
    expect(await verdict(page)).toMatch(/^Your last duelFair, by what/);
  }
});

browserTest('the form compares the dice that are entered, and a changed seed fails', async () => {
  const page = await site.open('/fair');
  const result = page.getByRole('region', { name: 'Any game' }).getByRole('status');
  await page.getByLabel('Commitment').fill(commitment);
  await page.getByLabel('Secret').fill(secret);
  await page.getByLabel('Client seed').fill('mine');
  await sees(page, /The secret matches.*no dice that you entered/);
  await page.getByLabel('for casino').fill('2');
  await page.getByLabel('for player').fill('4');
  await sees(page, /give the 2 dice that you entered/);
  await page.getByLabel('Client seed').fill('changed');
  await sees(page, /not the \d that you entered/);
  expect(await result.textContent()).not.toMatch(/fair/i);
  await expectSound(page);
});

browserTest('a seed that is refused stays in its field', async () => {
  const page = await site.open('/fair');
  const seed = 'x'.repeat(129);
  await page.getByLabel('A seed of your own').fill(seed);
  await button(page, 'Use it').click();
  await page.getByRole('alert').getByText(/128/).waitFor();
  expect(await page.getByLabel('A seed of your own').inputValue()).toBe(seed);
});

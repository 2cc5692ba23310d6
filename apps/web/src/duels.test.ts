import { SERVICE_KEY } from '@parlor/worker/testing';
import { expect } from 'vitest';
import { browserTest, button, expectSound, sees, useBrowser } from './testing/browser.ts';

const site = useBrowser();

/** Guests cannot duel, so the page's calls are made as a player of a room where one can. */
async function openAs(player) {
  const page = await site.open('/privacy');
  const identity = {
    authorization: `Bearer ${SERVICE_KEY}`,
    'parlor-room': player.room,
    'parlor-player': player.id,
  };
  await page.route('**/v1/**', (route) =>
    route.continue({ headers: { ...route.request().headers(), ...identity } }),
  );
  return page;
}

async function fight(challenger, taker) {
  const { body: challenge } = await challenger.post('/v1/duels', { bet: 50 });
  const { body: duel } = await taker.post(`/v1/duels/${challenge.id}/moves`, { move: 'accept' });
  return duel;
}

browserTest("a duel's stakes, payout and refund are named in the wallet", async () => {
  const ada = site.parlor.player();
  const bob = site.parlor.player(ada.room);
  const winner = [ada, bob][(await fight(ada, bob)).winner];
  const { body: unanswered } = await winner.post('/v1/duels', { bet: 70 });
  await winner.post(`/v1/duels/${unanswered.id}/moves`, { move: 'cancel' });

  const page = await openAs(winner);
  await page.goto('/wallet');
  await sees(page, /Duel stake returned.*\+\$70.*Duel won.*\+\$100.*Duel stake.*−\$50/);
  await expectSound(page);
});

browserTest("a duel's proof is checked, and each of its labels gives one die", async () => {
  const ada = site.parlor.player();
  const { proof, rolls } = await fight(ada, site.parlor.player(ada.room));

  const page = await openAs(ada);
  await page.goto('/fair');
  await sees(page, /Your last duelOnly partly checked.*give the \d+ dice on record/);
  await page.getByLabel('Commitment').fill(proof.commitment);
  await page.getByLabel('Secret').fill(proof.secret);
  await page.getByLabel('Client seed').fill(proof.clientSeed);
  await page.getByLabel('Labels').fill('0:0, 1:0');
  await sees(page, new RegExp(`0:0 would roll ${rolls[0][0]}.*1:0 would roll ${rolls[0][1]}$`));
  await expectSound(page);
});

browserTest('the lobby has no leaderboard for duels', async () => {
  const page = await site.open('/leaderboards');
  expect(await button(page, 'Casino').count()).toBe(1);
  expect(await button(page, 'Duel').count()).toBe(0);
});

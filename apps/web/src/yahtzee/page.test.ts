import { expect } from 'vitest';
import {
  browserTest,
  button,
  doubleTap,
  expectAboveFold,
  expectSound,
  guestOf,
  placesOf,
  press,
  rig,
  sees,
  useBrowser,
} from '../testing/browser.ts';

const site = useBrowser();
const OPEN_BOX = '.own-card button:not([aria-disabled=true])';

/** A page that shows a new game, after `change` has been made to it. */
async function openGame(setup = {}, change = () => {}, options = {}) {
  const page = await site.open('/yahtzee', options);
  const guest = await guestOf(site, page);
  const { body: game } = await guest.post('/v1/yahtzee/games', setup);
  await rig(site, game.id, change);
  await page.reload({ waitUntil: 'networkidle' });
  return { page, guest, path: `/v1/yahtzee/games/${game.id}` };
}

const withDice = (dice) => (table) => Object.assign(table.turn, { rolls: [dice] });

const heldOn = (page) =>
  page.locator('.holdable').evaluateAll((dice) => dice.map((die) => die.ariaPressed === 'true'));

browserTest('Yahtzee is played to its review, with a hold, a hint and a reload', async () => {
  const page = await site.open('/yahtzee');
  await sees(page, /House rules: each Yahtzee after one that scored 50 earns 50 more/);
  await page.getByLabel('Against').selectOption('Optimal');
  await button(page, 'Start').click();
  await press(page, 'Hold die 2');
  await press(page, 'Roll');
  await sees(page, /roll 2 of 3/);
  await page.reload();
  expect(await button(page, 'Hold die 2').getAttribute('aria-pressed')).toBe('true');
  await press(page, 'Hint');
  await press(page, 'Show the best play');
  await sees(page, /The best play is to .*Best plays/);
  await expectSound(page);
  for (let round = 1; round <= 13; round++) {
    await sees(page, new RegExp(`round ${round} of 13`));
    await page.locator(OPEN_BOX).first().press('Enter');
  }
  await sees(page, /(wins|share the win) with \d+.*costliest choices\d+ = 249.56 par/s);
  await expectSound(page);
});

browserTest('the dice cannot be held or rolled after the third roll', async () => {
  const { page } = await openGame();
  await press(page, 'Roll 2 left');
  await press(page, 'Roll 1 left');
  await sees(page, /roll 3 of 3/);
  const names = ['Hold die 1', 'Roll', 'Hint', 'Chance', 'Give up'];
  const off = await Promise.all(names.map((name) => button(page, name).isDisabled()));
  expect(off).toEqual([true, true, false, false, false]);
});

browserTest('dice held while offline stay held, and in their places', async () => {
  const { page, guest, path } = await openGame({}, withDice([3, 1, 3, 5, 6]));
  await page.context().setOffline(true);
  await press(page, 'Hold die 3');
  await press(page, 'Hold die 5');
  expect(await heldOn(page)).toEqual([false, false, true, false, true]);
  await page.context().setOffline(false);
  await page.reload({ waitUntil: 'networkidle' });
  await press(page, 'Roll');
  await sees(page, /roll 2 of 3. Dice: \d, \d, 3, \d, 6/);
  expect((await guest.get(path)).body.turn.held).toEqual([false, false, true, false, true]);
});

browserTest('Roll is off while all five dice are held', async () => {
  const { page } = await openGame();
  for (const die of [1, 2, 3, 4, 5]) await button(page, `Hold die ${die}`).click();
  expect(await button(page, 'Roll').isDisabled()).toBe(true);
  await press(page, 'Hold die 5');
  expect(await button(page, 'Roll').isDisabled()).toBe(false);
});

browserTest('only dice that were rolled tumble, and none under less motion', async () => {
  const tumbling = (page) =>
    page
      .locator('.tray .die')
      .evaluateAll((dice) => dice.filter((die) => getComputedStyle(die).animationName !== 'none'))
      .then(({ length }) => length);
  const { page } = await openGame();
  await press(page, 'Hold die 1');
  await press(page, 'Roll');
  await sees(page, /roll 2 of 3/);
  await press(page, 'Hold die 1');
  expect(await tumbling(page)).toBe(4);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await tumbling(page)).toBe(0);
});

browserTest('a turn fits a phone, and a double tap fills one box and moves none', async () => {
  const { page, guest, path } = await openGame({ computers: ['in-order', 'greedy', 'optimal'] });
  const places = await placesOf(page, '.tray button, .own-card button');
  await doubleTap(button(page, 'Ones'), () => sees(page, /round 2 of 13/));
  expect(await placesOf(page, '.tray button, .own-card button')).toEqual(places);
  expect(Object.keys((await guest.get(path)).body.seats[0].card)).toEqual(['ones']);

  expect(await page.locator('.totals li').last().textContent()).toMatch(/^Optimal \d+ in .+ \d+$/);
  await expectAboveFold(page, '.totals', '.tray', '.own-card', '.next-step');
  await expectSound(page);
});

browserTest('a double tap does not give up the game', async () => {
  const { page, guest, path } = await openGame();
  await doubleTap(button(page, 'Give up'), () => page.getByRole('dialog').waitFor());
  await press(page, 'Cancel');
  expect((await guest.get(path)).body.status).toBe('open');
});

browserTest('a joker says why the other boxes are off', async () => {
  const { page } = await openGame({ rules: 'official' }, (table) => {
    table.seats[0].card.yahtzee = 50;
    table.turn.rolls = [[4, 4, 4, 4, 4]];
  });
  await sees(page, /A joker! It must go in its own upper box, Fours. An extra Yahtzee earns 100/);
  expect(await page.locator(OPEN_BOX).allTextContents()).toEqual(['Fours +20']);
  await press(page, 'Fours');
  await sees(page, /Yahtzee 50 \+ 100/);
});

browserTest('a win is shown at the top with the final cards, though its review fails', async () => {
  const { page, guest, path } = await openGame({ computers: ['in-order'] }, (table) => {
    table.seats[0].extraYahtzees = 40;
  });
  for (let round = 1; round < 13; round++) {
    const { turn } = (await guest.get(path)).body;
    await guest.post(`${path}/moves`, { move: 'score', box: turn.choices[0].box });
  }
  await page.route('**/review', (route) => route.abort());
  await page.reload({ waitUntil: 'networkidle' });
  await press(page, 'Chance');
  await sees(page, /You win with 2\d{3}!.*A new game.*Chance \d+.*review of your game could not/);
  await expectAboveFold(page, '.banner.win');
  await expectSound(page);

  await page.unroute('**/review');
  await press(page, 'Try again');
  await sees(page, /costliest choices/);
});

browserTest(
  'Start on a page that has not heard of a game in progress shows that game',
  async () => {
    const page = await site.open('/yahtzee');
    const guest = await guestOf(site, page);
    await guest.post('/v1/yahtzee/games', { computers: ['greedy'] });
    await press(page, 'Start');
    await sees(page, /You already had this game going.*Greedy/);
    expect((await guest.get('/v1/yahtzee/games')).body.games).toHaveLength(1);
  },
);

browserTest('a second game leaves the first on the list, from which it is resumed', async () => {
  const { page } = await openGame({ computers: ['greedy'] });
  await press(page, 'My games');
  await press(page, 'Start');
  await sees(page, /Your turn.*Your unfinished gamesWith Greedy/);
  await page.goto('/yahtzee');
  await sees(page, /Your unfinished games.*A new game/s);
  await expectSound(page);
  await button(page, 'With Greedy').click();
  await press(page, 'Give up');
  await press(page, 'End the game');
  await sees(page, /given up.*Your unfinished gamesSolo/s);
});

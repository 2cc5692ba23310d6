import { expect, test } from 'vitest';
import { useStage } from '../testing/stage.ts';
import { controls, labels } from '../testing/user.ts';

const stage = useStage();

const linkIn = (message) => new URL(controls(message).find(({ url }) => url).url);

async function browserFrom(message) {
  const code = linkIn(message).hash.slice(1);
  const { token } = (await stage.parlor.post('/v1/sign-ins/redeem', { code })).body;
  return stage.parlor.as({ Authorization: `Bearer ${token}` });
}

const gameIn = (message) => linkIn(message).searchParams.get('game');

test("/web gives a private link to the player's own wallet, which Discord can end", async () => {
  const ada = stage.user({ manager: false });
  await ada.type('daily');
  const message = await ada.type('web');
  expect(message.private).toBe(true);
  expect(linkIn(message).origin).toBe(stage.parlor.url);
  expect(message.content).toContain('only on the computer that runs Parlor');
  const browser = await browserFrom(message);
  expect((await browser.get('/v1/wallet')).body).toMatchObject({ name: 'Ada', balance: 1000 });
  expect((await browser.get('/v1/room')).status).toBe(403);

  expect((await ada.press(message, 'Sign out my browsers')).content).toContain('signed out');
  expect((await browser.get('/v1/wallet')).status).toBe(401);
});

test("a manager's link manages the room", async () => {
  const message = await stage.user({ manager: true }).type('web');
  expect(message.content).toContain('12 hours');
  expect((await (await browserFrom(message)).get('/v1/room')).status).toBe(200);
});

test("a table's message follows the moves of a player in a browser, also across a restart", async () => {
  const ada = stage.user();
  const bob = stage.user({ guild: ada.guild, name: 'Bob' });
  const table = await ada.type('yahtzee', { opponent: 'friends' });
  const link = await bob.press(table, 'Open in browser');
  expect(link.private).toBe(true);
  const browser = await browserFrom(link);
  const path = `/v1/yahtzee/games/${gameIn(link)}`;
  const move = (body) => browser.post(`${path}/moves`, body);

  await move({ move: 'join' });
  await expect.poll(() => table.live.content).toContain('**Ada**, **Bob**');
  const begun = await ada.press({ ...table.live, live: table.live }, 'Begin');
  await ada.choose(begun, 'chance');

  await stage.restart();
  const again = stage.parlor.player(ada.guild, bob.id, 'Bob');
  await again.post(`${path}/moves`, { move: 'score', box: 'ones' });
  await expect.poll(() => table.live.content).toMatch(/\*\*Bob\*\* scored \d+ in Ones/);
  expect(table.live.files).toHaveLength(1);

  await again.post(`/v1/room/games/${gameIn(link)}/end`);
  await expect.poll(() => labels(table.live)).not.toContain('Roll');
  await stage.noted(ada, 0);
});

test('a duel that is accepted in a browser shows its result in Discord', async () => {
  const ada = stage.user();
  const bob = stage.user({ guild: ada.guild, name: 'Bob' });
  const challenge = await ada.type('duel', { bet: '50' });
  const link = await bob.press(challenge, 'Open in browser');
  const browser = await browserFrom(link);
  await browser.post(`/v1/duels/${gameIn(link)}/moves`, { move: 'accept' });
  await expect.poll(() => labels(challenge.live)).toEqual(['Rematch']);
  expect(challenge.live.content).toContain('Bob');
  await stage.noted(ada, 0);
});

import { press, sees } from './browser.ts';

const inRoom = (page) => page.waitForURL(/\/room\?/);

/** A browser whose guest has just founded a club, and the club's invitation. */
export async function founder(site, name = 'Ada') {
  const page = await site.open('/rooms');
  await page.getByLabel("The club's name").fill('Fridays');
  await page.getByLabel('Your name').fill(name);
  await press(page, 'Start the club');
  await inRoom(page);
  const invitation = await page.getByRole('textbox', { name: 'The invitation' }).inputValue();
  return { page, invitation, room: new URL(page.url()).searchParams.get('room') };
}

export async function accept(page, name) {
  await page.getByLabel('Your name').fill(name);
  await press(page, 'Join the club');
}

/** Another browser, whose guest has joined a club. */
export async function member(site, invitation, name = 'Bob') {
  const page = await site.open(invitation);
  await accept(page, name);
  await inRoom(page);
  await sees(page, /Members/);
  return page;
}

/** A browser that is signed in as a player in Discord, by the link that `/web` would give. */
export async function signedIn(site, player, terms = {}) {
  const page = await site.open((await player.post('/v1/sign-ins', terms)).body.url);
  await press(page, 'Sign in');
  await inRoom(page);
  return page;
}

/** The link that a waiting game offers for sending to friends. */
export const linkOn = (page) =>
  page.getByRole('textbox', { name: "This game's link" }).inputValue();

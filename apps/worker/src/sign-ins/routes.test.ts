import { LIMITS } from '@parlor/core/internal';
import { expect, test } from 'vitest';
import { bearer, clubOf, guestOf, signIn } from '../testing/callers.ts';
import { balanceOf, refusal, times, useParlor } from '../testing/use-parlor.ts';

const parlor = useParlor();
const HOUR = 3_600_000;

const codeOf = async (player, terms) => (await player.post('/v1/sign-ins', terms)).body.code;
const redeem = (code, key) =>
  parlor.post('/v1/sign-ins/redeem', { code }, key ? { 'Idempotency-Key': key } : {});
const isIn = async (browser) => (await browser.get('/v1/wallet')).status === 200;

async function passTime({ id }, milliseconds) {
  const earlier = (column) => `${column} = ${column} - ${milliseconds}`;
  await parlor.sql(`UPDATE sign_in_codes SET ${earlier('expires_at')} WHERE player = ?`, id);
  await parlor.sql(
    `UPDATE sign_ins SET ${earlier('expires_at')}, ${earlier('manager_until')} WHERE player = ?`,
    id,
  );
}

test('a browser is the same player in the same room, whatever its headers say', async () => {
  const ada = parlor.player(undefined, undefined, 'Ada');
  await ada.post('/v1/wallet/daily');
  const browser = await signIn(parlor, ada, { label: '#games' });
  const elsewhere = { 'Parlor-Room': 'other', 'Parlor-Player': 'bob', 'Parlor-Name': 'Eve' };
  expect((await browser.get('/v1/wallet', elsewhere)).body).toMatchObject({
    name: 'Ada',
    balance: 1000,
  });
  expect((await browser.get('/v1/caller')).body).toMatchObject({
    player: ada.id,
    manager: false,
    signIn: { label: '#games' },
  });
  expect(refusal(await browser.get('/v1/me'))).toBe('403 not-yours');
  expect(refusal(await browser.delete('/v1/me'))).toBe('403 not-yours');
  expect(refusal(await browser.post('/v1/sign-ins', { manager: true }))).toBe('403 not-yours');
});

test('a code works once, and neither a preview nor its page spends it', async () => {
  const ada = parlor.player(undefined, undefined, 'Ada');
  const { code, url } = (await ada.post('/v1/sign-ins')).body;
  expect(url).toBe(`${parlor.url}/enter#${code}`);
  await fetch(url);
  expect((await parlor.post('/v1/sign-ins/preview', { code })).body.name).toBe('Ada');
  const answers = await times(5, () => redeem(code));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 404, 404, 404, 404]);
  expect(refusal(await parlor.post('/v1/sign-ins/preview', { code }))).toBe('404 not-found');
});

test('a browser whose answer was lost can ask again under its key, until it signs out', async () => {
  const ada = parlor.player();
  const code = await codeOf(ada);
  const { token } = (await redeem(code, 'mine')).body;
  await passTime(ada, 23 * HOUR);
  await parlor.sweep();
  expect((await redeem(code, 'mine')).body.token).toBe(token);
  expect(refusal(await redeem(code, 'theirs'))).toBe('404 not-found');
  await bearer(parlor, token).delete('/v1/sign-ins/current');
  expect(await isIn(bearer(parlor, token))).toBe(false);
  expect(refusal(await redeem(code, 'mine'))).toBe('404 not-found');
});

test('a code lasts ten minutes, a manager 12 hours and a sign-in a week', async () => {
  const ada = parlor.player();
  const browser = await signIn(parlor, ada, { manager: true });
  const code = await codeOf(ada);
  await passTime(ada, HOUR / 6);
  expect(refusal(await redeem(code))).toBe('404 not-found');
  await passTime(ada, 11.5 * HOUR);
  expect((await browser.patch('/v1/room', { daily: 1 })).status).toBe(200);
  await passTime(ada, HOUR / 2);
  expect(refusal(await browser.patch('/v1/room', { daily: 2 }))).toBe('403 not-yours');
  await passTime(ada, 155 * HOUR);
  expect(await isIn(browser)).toBe(true);
  await passTime(ada, HOUR);
  expect(await isIn(browser)).toBe(false);

  await parlor.sweep();
  for (const table of ['sign_ins', 'sign_in_codes']) {
    expect(await parlor.sql(`SELECT * FROM ${table} WHERE player = ?`, ada.id)).toEqual([]);
  }
});

test("Discord ends one room's sign-ins and codes, and erasure ends all", async () => {
  const ada = parlor.player();
  const [here, there] = [
    await signIn(parlor, ada),
    await signIn(parlor, parlor.player(undefined, ada.id)),
  ];
  const unused = await codeOf(ada);
  await ada.delete('/v1/sign-ins');
  expect([await isIn(here), await isIn(there)]).toEqual([false, true]);
  expect(refusal(await redeem(unused))).toBe('404 not-found');
  await ada.delete('/v1/me');
  expect(await isIn(there)).toBe(false);
});

test('the rooms that strangers share take no sign-in', async () => {
  for (const room of ['direct', 'lobby']) {
    expect(refusal(await parlor.player(room).post('/v1/sign-ins'))).toBe('403 not-yours');
  }
});

test('only the newest browsers stay signed in', async () => {
  const ada = parlor.player();
  const browsers = [];
  for (let made = 0; made <= LIMITS.browsers; made++) browsers.push(await signIn(parlor, ada));
  expect(await Promise.all(browsers.slice(0, 2).map(isIn))).toEqual([false, true]);
});

test("a guest's second browser has their wallet and clubs, and can sign the first out", async () => {
  const { id, members } = await clubOf(parlor, 'Ada');
  const first = members[0].outside;
  await first.post('/v1/wallet/daily');
  const { code } = (await first.post('/v1/guests/links')).body;
  const { token, guest } = (await redeem(code)).body;
  const second = bearer(parlor, token);
  expect([guest, await balanceOf(second)]).toEqual([true, 1000]);
  expect((await second.inClub(id).get('/v1/club')).body.role).toBe('founder');
  expect(refusal(await redeem(code))).toBe('404 not-found');

  await second.delete('/v1/guests/links');
  expect([await isIn(first), await isIn(second)]).toEqual([false, true]);
});

test('a recovery code works again and again, until the next is made', async () => {
  const gus = await guestOf(parlor);
  const recover = async () => (await gus.post('/v1/guests/links', { recovery: true })).body;
  const { code, expiresAt } = await recover();
  await parlor.sweep();
  expect([expiresAt, (await redeem(code)).status, (await redeem(code)).status]).toEqual([
    null,
    200,
    200,
  ]);
  await recover();
  expect(refusal(await redeem(code))).toBe('404 not-found');
});

test('no code or token is stored or logged', async () => {
  const code = await codeOf(parlor.player());
  const { token } = (await redeem(code, 'key')).body;
  await bearer(parlor, token).post('/v1/wallet/daily');
  await redeem(code);
  const stored = await Promise.all(
    ['sign_ins', 'sign_in_codes', 'receipts'].map((table) => parlor.sql(`SELECT * FROM ${table}`)),
  );
  expect(JSON.stringify([stored, parlor.logs])).not.toMatch(
    new RegExp(`${code}|${token.slice(4)}`),
  );
});

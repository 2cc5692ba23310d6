import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { openParlor } from '@parlor/worker/testing';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { DOUBLE_TAP_MS } from '../page/double-tap.ts';

export const DIST = join(import.meta.dirname, '../../../../dist');
export const PHONE = { width: 360, height: 640 };
export const DESKTOP = { width: 1280, height: 800 };
/** Leads to this machine, but browsers do not trust it as they do localhost. */
export const LAN_HOST = 'parlor.test';

const onPath = (name) =>
  (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));
const executablePath = [
  process.env.CHROMIUM_PATH ?? '',
  ...['chromium', 'chromium-browser', 'google-chrome'].flatMap(onPath),
].find(existsSync);

export const browserTest = test.skipIf(!executablePath);

/**
 * Chromium and the built Worker, for one test file. A test fails if its page errs or calls another
 * origin.
 */
export function useBrowser() {
  const site = {
    async open(path, options = {}) {
      const { baseURL = site.parlor.url } = options;
      const context = await site.browser.newContext({ viewport: PHONE, ...options, baseURL });
      const page = await context.newPage();
      const trouble = [];
      page.on('pageerror', (error) => trouble.push(error.message));
      page.on(
        'console',
        (message) =>
          /Content.Security.Policy/i.test(message.text()) && trouble.push(message.text()),
      );
      page.on(
        'request',
        (request) => request.url().includes(baseURL) || trouble.push(request.url()),
      );
      onTestFinished(async () => {
        await context.close();
        expect(trouble).toEqual([]);
      });
      await page.goto(path, { waitUntil: 'networkidle' });
      return page;
    },
  };
  beforeAll(async () => {
    if (!executablePath) return;
    [site.parlor, site.browser] = await Promise.all([
      openParlor({ dist: DIST }),
      chromium.launch({
        executablePath,
        args: ['--disable-quic', `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`],
        ignoreDefaultArgs: ['--disable-back-forward-cache'],
      }),
    ]);
  });
  afterAll(() => Promise.all([site.browser?.close(), site.parlor?.close()]));
  return site;
}

export const button = (page, name) => page.getByRole('button', { name });

/** Waits until a press can no longer be taken for the second half of a double tap. */
export const pause = (page) => page.waitForTimeout(DOUBLE_TAP_MS);

/** A press that is meant, even if it falls where the last one did. */
export async function press(page, name) {
  await pause(page);
  await button(page, name).click();
}

/**
 * Two taps on one spot, with `between` awaited in between. Each carries its own time, so the page
 * sees them 250 ms apart however slow the machine is.
 */
export async function doubleTap(target, between = async () => {}) {
  const page = target.page();
  await pause(page);
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  const spot = { x: x + width / 2, y: y + height / 2, button: 'left', clickCount: 1 };
  const devtools = await page.context().newCDPSession(page);
  async function tapAt(timestamp) {
    for (const type of ['mousePressed', 'mouseReleased']) {
      await devtools.send('Input.dispatchMouseEvent', { ...spot, type, timestamp });
    }
  }
  const seconds = Date.now() / 1000;
  await tapAt(seconds);
  await between();
  await tapAt(seconds + 0.25);
}

/** Goes back, and fails unless the page comes out of the back/forward cache. */
export async function leaveAndComeBack(page, meanwhile) {
  await page.evaluate(() => Object.assign(globalThis, { wasKept: true }));
  await meanwhile();
  await page.goBack({ waitUntil: 'commit' });
  await expect.poll(() => page.evaluate(() => globalThis.wasKept)).toBe(true);
}

export const sees = (page, words) =>
  expect.poll(() => page.locator('main').textContent()).toMatch(words);

/** Nothing for axe to find, and nothing to scroll sideways for. */
export async function expectSound(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
  ).toBeLessThanOrEqual(0);
}

/** Each of these is whole on the screen, with the page scrolled to its top. */
export async function expectAboveFold(page, ...selectors) {
  const isOutside = (element) => element.getBoundingClientRect().bottom + scrollY > innerHeight;
  for (const selector of selectors) {
    expect(await page.locator(selector).last().evaluate(isOutside), selector).toBe(false);
  }
}

/** Where on the page each of these is. */
export function placesOf(page, selector) {
  return page
    .locator(selector)
    .evaluateAll((all) => all.map(({ offsetLeft, offsetTop }) => [offsetLeft, offsetTop]));
}

/** Calls the API as the page's guest, unknown to the page, as another device would. */
export async function guestOf(site, page) {
  const token = await page.evaluate(() => localStorage.getItem('parlor-guest'));
  return site.parlor.as({ Authorization: `Bearer ${token}` });
}

/** Changes a stored game, to reach a position that dice would rarely give. */
export async function rig(site, id, change) {
  const [row] = await site.parlor.sql('SELECT state FROM games WHERE id = ?', id);
  const state = JSON.parse(row.state);
  change(state);
  await site.parlor.sql('UPDATE games SET state = ? WHERE id = ?', JSON.stringify(state), id);
}

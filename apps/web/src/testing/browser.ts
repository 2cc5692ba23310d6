import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { openParlor } from '@parlor/worker/testing';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';

export const DIST = join(import.meta.dirname, '../../../../dist');
export const PHONE = { width: 360, height: 740 };
export const DESKTOP = { width: 1280, height: 800 };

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
      const context = await site.browser.newContext({
        viewport: PHONE,
        baseURL: site.parlor.url,
        ...options,
      });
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
        (request) => request.url().includes(site.parlor.url) || trouble.push(request.url()),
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
      chromium.launch({ executablePath, args: ['--disable-quic'] }),
    ]);
  });
  afterAll(() => Promise.all([site.browser?.close(), site.parlor?.close()]));
  return site;
}

export const button = (page, name) => page.getByRole('button', { name });

export const sees = (page, words) =>
  expect.poll(() => page.locator('main').textContent(), { timeout: 20_000 }).toMatch(words);

/** Nothing for axe to find, and nothing to scroll sideways for. */
export async function expectSound(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
  ).toBeLessThanOrEqual(0);
}

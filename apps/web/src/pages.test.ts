import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { PAGES } from '../scripts/pages.ts';
import { browserTest, DESKTOP, DIST, expectSound, useBrowser } from './testing/browser.ts';

const site = useBrowser();

browserTest.each(PAGES.map(({ name }) => name))(
  '/%s is sound on a phone in light and on a desktop in dark, under a strict policy',
  async (name) => {
    const page = await site.open(`/${name}`);
    await expectSound(page);
    await page.setViewportSize(DESKTOP);
    await page.emulateMedia({ colorScheme: 'dark' });
    await expectSound(page);
    const policy = (await site.parlor.get(`/${name}`)).headers.get('Content-Security-Policy');
    expect(policy).toMatch(/^default-src 'none'(; [a-z-]+ '(self|none)')+$/);
  },
);

test("the front page's script and styles are under 60 KB gzipped", () => {
  const size = (file) => gzipSync(readFileSync(join(DIST, 'assets/site/static', file))).length;
  expect(size('bowling.js') + size('site.css')).toBeLessThan(60_000);
});

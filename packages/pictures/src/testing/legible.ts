import { join } from 'node:path';
import { Resvg } from '@resvg/resvg-js';
import { expect } from 'vitest';

export const HOSTILE_NAMES = [
  '@everyone',
  '**x**',
  '</text><script>',
  'W'.repeat(32),
  '李雷'.repeat(16),
  '🎳 한글 ไทย',
  '\u0000꧁\ud800',
  '\u200b\u3164\u2800',
  `Z${'\u0301\u200d\u0316'.repeat(15)}`,
];

const font = {
  loadSystemFonts: false,
  fontDirs: [join(import.meta.dirname, '../../generated/fonts')],
};

/**
 * Asserts that a picture is well formed, that its text is 11 px or more on a phone, and that none
 * of it leaves the frame.
 */
export function expectLegible({ svg, description }) {
  const [open, width, height] = /^<svg [^>]*viewBox="0 0 (\d+) ([\d.]+)"[^>]*>/.exec(svg);
  const sizes = [...svg.matchAll(/font-size="([\d.]+)"/g)].map(([, size]) => (size * 320) / width);
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(11);
  expect(description).not.toBe('');
  expect(svg).not.toMatch(/<script|NaN|undefined/);

  const words = open + (svg.match(/<text.*?<\/text>|<\/?g\b[^>]*>/g) ?? []).join('');
  const ink = new Resvg(`${words}</svg>`, { font }).getBBox();
  expect([ink.x >= 8, ink.x + ink.width <= width - 8, ink.y + ink.height <= height - 8]).toEqual([
    true,
    true,
    true,
  ]);
  expect(new Resvg(svg, { font }).width).toBe(Number(width));
}

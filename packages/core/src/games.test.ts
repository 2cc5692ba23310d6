import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GAME_KINDS } from './games.ts';
import { REASONS } from './money/reasons.ts';
import { DEFAULT_SETTINGS } from './room/settings.ts';

test.each(GAME_KINDS)('%s is held to the laws of every game, and has a switch', (kind) => {
  expect(existsSync(new URL(`${kind}/laws.test.ts`, import.meta.url))).toBe(true);
  expect(DEFAULT_SETTINGS[kind]).toBe(true);
});

test('no two ledger reasons are spelled alike', () => {
  expect(new Set(REASONS).size).toBe(REASONS.length);
});

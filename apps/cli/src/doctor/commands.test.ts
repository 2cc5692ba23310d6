import { expect, test } from 'vitest';
import { findDifferences } from './commands.ts';

const bet = { type: 4, name: 'bet', description: 'Dollars', min_value: 0 };
const roll = { name: 'roll', description: 'Roll', options: [{ ...bet, required: false }] };
const help = { name: 'help', description: 'Help', options: [] };

test("Discord's own ids, defaults, order and Entry Point make no difference", () => {
  const added = { id: '1', version: '2', type: 1, default_member_permissions: null, nsfw: false };
  const registered = [
    { ...added, name: 'launch', type: 4 },
    { ...added, name: 'help', description: 'Help' },
    { ...added, ...roll, options: [{ ...bet, name_localizations: null }] },
  ];
  expect(findDifferences([roll, help], registered)).toEqual([]);
});

test('a missing command, a changed option and a stray command are each named', () => {
  const registered = [{ ...roll, options: [{ ...bet, min_value: 1 }] }, { name: 'old' }];
  expect(findDifferences([roll, help], registered)).toEqual([
    'Missing: /help.',
    'Not as in this version: /roll.',
    'Unknown to this version: /old.',
  ]);
});

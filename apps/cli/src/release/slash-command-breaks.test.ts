import { expect, test } from 'vitest';
import { findSlashCommandBreaks } from './slash-command-breaks.ts';

const BET = { name: 'bet', type: 4, max_value: 9, choices: [{ value: 1 }, { value: 2 }] };
const roll = (options, more = {}) => [{ name: 'roll', contexts: [0, 1], options, ...more }];

test.each([
  ['/roll is lost', []],
  ['/roll bet is lost', roll([])],
  ['/roll bet has another type', roll([{ ...BET, type: 3 }])],
  ['/roll bet is now required', roll([{ ...BET, required: true }])],
  ['/roll seed is now required', roll([BET, { name: 'seed', type: 3, required: true }])],
  ['/roll bet has a tighter max_value', roll([{ ...BET, max_value: 8 }])],
  ['/roll bet has lost the choice 2', roll([{ ...BET, choices: [{ value: 1 }] }])],
  ['/roll now needs a subcommand', roll([BET, { name: 'again', type: 1 }])],
  ['/roll has lost contexts 1', roll([BET], { contexts: [0] })],
  ['/roll needs other permissions', roll([BET], { default_member_permissions: '32' })],
])('it is a break when %s', (found, current) => {
  expect(findSlashCommandBreaks(roll([BET]), current)).toEqual([found]);
});

test('commands and optional options can be added, and bounds loosened', () => {
  const options = [
    { name: 'bet', type: 4 },
    { name: 'seed', type: 3 },
  ];
  expect(findSlashCommandBreaks(roll([BET]), [...roll(options), { name: 'duel' }])).toEqual([]);
});

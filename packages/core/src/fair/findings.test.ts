import { expect, test } from 'vitest';
import { concludeFrom, examineGame } from './findings.ts';

// The SHA-256 of "abc". With the seed "mine", the label "casino" gives 2, 3, 2.
const commitment = 'ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad';
const proof = { commitment, secret: 'abc', clientSeed: 'mine' };
const roll = (...dice) => ({ label: 'casino', dice, kept: [] });
const seen = { commitment, promised: commitment, ownSeeds: ['mine'], rolls: [roll(2, 3, 2)] };

test.each([
  ['fair', 'all was seen', seen],
  ['partly-checked', 'nothing was seen', undefined],
  ['partly-checked', 'no commitment came before it', { ...seen, promised: null }],
  ['partly-checked', 'its seed came from elsewhere', { ...seen, ownSeeds: [] }],
  ['partly-checked', 'no die was seen', { ...seen, rolls: [] }],
  ['differs', 'another commitment came before it', { ...seen, promised: 'other' }],
  ['differs', 'the seed that was sent is not in it', { ...seen, ownSeeds: ['min'] }],
  ['unfair', 'its commitment changed in play', { ...seen, commitment: 'other' }],
  ['unfair', 'other dice were seen', { ...seen, rolls: [roll(6, 3, 2)] }],
])('a game whose record is in order is %s if %s', (conclusion, _, noted) => {
  expect(concludeFrom(examineGame(proof, [roll(2, 3, 2)], noted))).toBe(conclusion);
});

test('a secret that is not the committed one is unfair, whatever was seen', () => {
  expect(concludeFrom(examineGame({ ...proof, secret: 'abd' }, [], undefined))).toBe('unfair');
});

test('a wrong roll is named with the dice that were due', () => {
  const findings = examineGame(proof, [roll(5)], undefined);
  expect(findings.recorded.wrong).toMatchObject({ label: 'casino', dice: [5], due: [2] });
  expect(concludeFrom(findings)).toBe('unfair');
});

test("a player's seed is found among those of a whole table", () => {
  expect(examineGame({ ...proof, clientSeed: 'hers,mine,his' }, [], seen).seed).toBe('own');
});

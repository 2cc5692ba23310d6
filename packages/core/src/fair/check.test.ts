import { expect, test } from 'vitest';
import { playAlone } from '../yahtzee/self-play.ts';
import { yahtzeeClaims } from '../yahtzee/shown.ts';
import { checkProof } from './check.ts';
import { proofOf } from './dice.ts';

test('a real game checks out, and one with a changed die, seed or secret does not', () => {
  const { seeds, played } = playAlone('greedy', 'house', 'seed');
  const [proof, claims] = [proofOf(seeds, true), yahtzeeClaims(played, 1)];
  const forged = claims.with(0, {
    ...claims[0],
    dice: claims[0].dice.with(0, (claims[0].dice[0] % 6) + 1),
  });
  expect(checkProof(proof, claims).fair).toBe(true);
  expect(checkProof(proof, forged)).toMatchObject({ fair: false, commitmentHolds: true });
  expect(checkProof({ ...proof, clientSeed: 'other' }, claims).fair).toBe(false);
  expect(checkProof({ ...proof, secret: 'f'.repeat(64) }, [])).toMatchObject({
    fair: false,
    commitmentHolds: false,
  });
});

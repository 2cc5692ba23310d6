import { createHash, createHmac } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { commitmentOf, rollDice } from './dice.ts';

test("dice and commitments follow the published formula, as Node's own crypto computes it", () => {
  const secrets = fc.stringMatching(/^[0-9a-f]{64}$/);
  fc.assert(
    fc.property(secrets, fc.string({ unit: 'grapheme' }), (secret, clientSeed) => {
      const blocks = [0, 1, 2].map((block) =>
        createHmac('sha256', secret).update(`${clientSeed}:casino:${block}`).digest(),
      );
      const dice = [...Buffer.concat(blocks)]
        .filter((byte) => byte < 252)
        .map((byte) => (byte % 6) + 1);
      expect(rollDice({ secret, clientSeed }, 'casino', 70)).toEqual(dice.slice(0, 70));
      expect(commitmentOf(secret)).toBe(createHash('sha256').update(secret).digest('hex'));
    }),
    { seed: 6 },
  );
});

import type { Verdict } from '@parlor/core/internal';

export function describeProof({ commitmentHolds, rolls }: Verdict): string {
  if (!commitmentHolds) return 'Not fair: the secret is not the one that was promised.';
  const wrongRoll = rolls.find(({ matches }) => !matches);
  if (wrongRoll) return `Not fair: the secret does not give the dice of ${wrongRoll.label}.`;

  const promiseKept = 'Fair: the secret is the one promised before the game';
  if (rolls.length === 0) return `${promiseKept}.`;
  return `${promiseKept}, and it gives every die that was rolled.`;
}

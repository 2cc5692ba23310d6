import type { Verdict } from '@parlor/core/internal';

export function describeProof({ fair, commitmentHolds, rolls }: Verdict): string {
  if (!commitmentHolds) return 'Not fair: the secret is not the one that was promised.';
  if (!fair)
    return `Not fair: the secret does not give the dice of ${rolls.find(({ matches }) => !matches)?.label}.`;
  return `Fair: the secret is the one promised before the game${rolls.length > 0 ? ', and it gives every die that was rolled' : ''}.`;
}

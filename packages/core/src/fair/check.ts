import type { RoundView } from '../casino/casino.ts';
import type { PlayedTurn } from '../yahtzee/table.ts';
import { commitmentOf, type Proof, rollDice } from './dice.ts';

/** Dice that a game showed, under the label that should have given them. */
export interface Claim {
  readonly label: string;
  readonly dice: readonly number[];
}

export interface Verdict {
  /** Whether the secret is the one that was promised, and gives every die that was claimed. */
  fair: boolean;
  commitmentHolds: boolean;
  rolls: { label: string; dice: number[]; matches: boolean }[];
}

export function roundClaims(round: Pick<RoundView, 'casino' | 'player'>): Claim[] {
  return (['casino', 'player'] as const).flatMap((label) => {
    const face = round[label];
    return face === null ? [] : [{ label, dice: [face] }];
  });
}

/** Of each roll, the dice that were new: what is left after taking out those that were kept. */
export function yahtzeeClaims(played: readonly PlayedTurn[], seats: number): Claim[] {
  return played.flatMap(({ seat, rolls, keeps }, at) =>
    rolls.map((dice, roll) => {
      const fresh = [...dice];
      for (const face of keeps[roll - 1] ?? []) fresh.splice(fresh.indexOf(face), 1);
      return { label: `${seat}:${Math.floor(at / seats)}:${roll}`, dice: fresh };
    }),
  );
}

/** The order of a roll's dice is not compared, since it changes no score. */
export function checkProof(
  { commitment, clientSeed, secret }: Proof & { secret: string },
  claims: readonly Claim[],
): Verdict {
  const commitmentHolds = commitmentOf(secret) === commitment.toLowerCase();
  const rolls = claims.map(({ label, dice: shown }) => {
    const dice = rollDice({ secret, clientSeed }, label, shown.length);
    return { label, dice, matches: dice.toSorted().join() === shown.toSorted().join() };
  });
  return { fair: commitmentHolds && rolls.every(({ matches }) => matches), commitmentHolds, rolls };
}

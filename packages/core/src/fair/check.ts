import { commitmentOf, type Proof, rollDice } from './dice.ts';

/** Dice that a game showed, under the label that should have given them. */
export interface DiceClaim {
  readonly label: string;
  readonly dice: readonly number[];
}

/** All that it takes to check a game's dice. */
export interface Evidence {
  readonly proof: Proof;
  readonly claims: DiceClaim[];
}

export interface Verdict {
  /** Whether the secret is the one that was promised, and gives every die that was claimed. */
  fair: boolean;
  commitmentHolds: boolean;
  rolls: { label: string; dice: number[]; matches: boolean }[];
}

/** The order of a roll's dice is not compared, since it changes no score. */
export function checkProof(
  { commitment, clientSeed, secret }: Proof & { secret: string },
  claims: readonly DiceClaim[],
): Verdict {
  const commitmentHolds = commitmentOf(secret) === commitment.toLowerCase();
  const rolls = claims.map(({ label, dice: shown }) => {
    const dice = rollDice({ secret, clientSeed }, label, shown.length);
    return { label, dice, matches: dice.toSorted().join() === shown.toSorted().join() };
  });
  return { fair: commitmentHolds && rolls.every(({ matches }) => matches), commitmentHolds, rolls };
}

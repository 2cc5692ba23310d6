import type { DiceClaim } from './check.ts';

/** The dice that lay on the table after a roll. */
export interface ShownRoll {
  readonly label: string;
  readonly dice: readonly number[];
  /** Those of them that were kept from the roll before. Null until the game has said. */
  readonly kept: readonly number[] | null;
}

/** Adds later sights to earlier ones. What was seen first stands, whatever is shown afterwards. */
export function addShown(earlier: readonly ShownRoll[], later: readonly ShownRoll[]): ShownRoll[] {
  const byLabel = new Map(earlier.map((roll) => [roll.label, roll]));
  for (const roll of later) {
    const first = byLabel.get(roll.label) ?? roll;
    byLabel.set(roll.label, { ...first, kept: first.kept ?? roll.kept });
  }
  return [...byLabel.values()];
}

function without(dice: readonly number[], kept: readonly number[]): number[] {
  const rest = [...dice];
  for (const face of kept) {
    if (rest.includes(face)) rest.splice(rest.indexOf(face), 1);
  }
  return rest;
}

/** Of each roll, the dice that were new, where that is known. */
export function claimsOf(rolls: readonly ShownRoll[]): DiceClaim[] {
  return rolls.flatMap(({ label, dice, kept }) =>
    kept ? [{ label, dice: without(dice, kept) }] : [],
  );
}

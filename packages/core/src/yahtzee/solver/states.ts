import { BOXES, DICE, FIXED_POINTS, UPPER_BOXES } from '../boxes.ts';
import { BONUS_FROM, type ScoreCard, upperSum } from '../card.ts';

/**
 * Between turns, the future depends on three things only: which boxes are filled, whether the
 * Yahtzee box holds 50, and the upper sum, up to 63. The first two make a `Filled`: a bit for each
 * box, and then FIFTY.
 */
export type Filled = number;

export const ALL_BOXES: Filled = 2 ** BOXES.length - 1;
export const FIFTY: Filled = 2 ** BOXES.length;
export const YAHTZEE_BIT: Filled = 2 ** BOXES.indexOf('yahtzee');
const UPPER_SETS = 2 ** UPPER_BOXES.length;
const SUMS = BONUS_FROM + 1;

/** The expected points still to come in every state, under best play. */
export type Values = Float32Array;

/** For each set of filled upper boxes, the upper sums that it can have. */
function listSums(): number[][] {
  const sums = [[0]];
  for (let set = 1; set < UPPER_SETS; set++) {
    // The set's highest bit is its highest face, and the set without it is already listed.
    const face = 32 - Math.clz32(set);
    const more = (sum: number): number[] =>
      Array.from({ length: DICE + 1 }, (_, count) => Math.min(BONUS_FROM, sum + count * face));
    sums.push([...new Set(sums[set - 2 ** (face - 1)]?.flatMap(more))].sort((a, b) => a - b));
  }
  return sums;
}

const REACHABLE_SUMS = listSums();

/** Numbers only the states that can happen, which halves the table. */
const UPPER_PLACE = new Int32Array(UPPER_SETS * SUMS);
let upperStates = 0;
REACHABLE_SUMS.forEach((sums, set) => {
  for (const sum of sums) UPPER_PLACE[set * SUMS + sum] = upperStates++;
});

const LOWER_START = new Int32Array((2 * FIFTY) / UPPER_SETS);
let states = 0;
LOWER_START.forEach((_, lower) => {
  if (!isPossible(lower * UPPER_SETS)) return;
  LOWER_START[lower] = states;
  states += upperStates;
});

export const STATES = states;

export function isPossible(filled: Filled): boolean {
  const holdsFifty = (filled & FIFTY) !== 0;
  const isYahtzeeFilled = (filled & YAHTZEE_BIT) !== 0;
  return isYahtzeeFilled || !holdsFifty;
}

export function reachableSums(filled: Filled): readonly number[] {
  return REACHABLE_SUMS[filled & (UPPER_SETS - 1)] ?? [];
}

export function placeOf(filled: Filled, sum: number): number {
  const upper = (filled & (UPPER_SETS - 1)) * SUMS + Math.min(sum, BONUS_FROM);
  return (LOWER_START[filled >> UPPER_BOXES.length] ?? 0) + (UPPER_PLACE[upper] ?? 0);
}

export function filledOf({ card }: ScoreCard): Filled {
  const boxes = BOXES.reduce(
    (bits, box, bit) => (card[box] === undefined ? bits : bits | (1 << bit)),
    0,
  );
  return boxes | (card.yahtzee === FIXED_POINTS.yahtzee ? FIFTY : 0);
}

export function pointsToCome(values: Values, scores: ScoreCard): number {
  const points = values[placeOf(filledOf(scores), upperSum(scores))];
  if (points === undefined) throw new RangeError("The solver's values are cut short.");
  return points;
}

import {
  BOXES,
  choicesFor,
  EXTRA_YAHTZEE,
  isYahtzee,
  pointsFor,
  type YahtzeeRules,
} from '@parlor/core/internal';

// The textbook solver, as the baseline: one state at a time, with each keep's outcomes and each
// roll's keeps listed beforehand. It shares only the scoring rules with ours.

function hands(size: number, least = 1): number[][] {
  if (size === 0) return [[]];
  return [1, 2, 3, 4, 5, 6]
    .filter((face) => face >= least)
    .flatMap((face) => hands(size - 1, face).map((rest) => [face, ...rest]));
}

const factorial = (n: number): number => (n < 2 ? 1 : n * factorial(n - 1));
const chance = (dice: number[]): number =>
  [...new Set(dice)].reduce(
    (ways, face) => ways / factorial(dice.filter((die) => die === face).length),
    factorial(dice.length),
  ) /
  6 ** dice.length;

const ROLLS = hands(5);
const KEEPS = [0, 1, 2, 3, 4, 5].flatMap((size) => hands(size));
const rollNumbers = new Map(ROLLS.map((dice, at) => [dice.join(), at]));
const OUTCOMES = KEEPS.map((keep) =>
  Int32Array.from(
    hands(5 - keep.length),
    (rest) => rollNumbers.get([...keep, ...rest].sort().join()) ?? 0,
  ),
);
const CHANCES = KEEPS.map((keep) => Float64Array.from(hands(5 - keep.length), chance));
const KEEPS_OF = ROLLS.map((_, roll) =>
  Int32Array.from(KEEPS.flatMap((_, keep) => (OUTCOMES[keep]?.includes(roll) ? [keep] : []))),
);
const POINTS = ROLLS.map((dice) => Int32Array.from(BOXES, (box) => pointsFor(box, dice)));
const YAHTZEE = BOXES.indexOf('yahtzee');
const FIVE_ALIKE = ROLLS.map(isYahtzee);
const NONE = new Int32Array();

function reachable(): Set<number>[] {
  const sums = [new Set([0])];
  for (let set = 1; set < 64; set++) {
    const face = 32 - Math.clz32(set);
    const before = [...(sums[set - 2 ** (face - 1)] ?? [])];
    sums.push(
      new Set(
        before.flatMap((sum) =>
          [0, 1, 2, 3, 4, 5].map((count) => Math.min(63, sum + count * face)),
        ),
      ),
    );
  }
  return sums;
}

/** The expected total of an empty card. */
export function solvePlainly(rules: YahtzeeRules): number {
  const values = new Float64Array(2 ** 13 * 128);
  const rolls = new Float64Array(ROLLS.length);
  const keeps = new Float64Array(KEEPS.length);

  function valueAfter(
    filled: number,
    sum: number,
    fifty: number,
    box: number,
    points: number,
  ): number {
    const upper = Math.min(63, box < 6 ? sum + points : sum);
    const next =
      (filled | (1 << box)) * 128 + upper * 2 + (box === YAHTZEE && points > 0 ? 1 : fifty);
    return points + (sum < 63 && upper === 63 ? 35 : 0) + (values[next] ?? 0);
  }

  function average(keep: number): number {
    const outcomes = OUTCOMES[keep] ?? NONE;
    const chances = CHANCES[keep] ?? keeps;
    let total = 0;
    for (let at = 0; at < outcomes.length; at++) {
      total += (chances[at] ?? 0) * (rolls[outcomes[at] ?? 0] ?? 0);
    }
    return total;
  }

  function solveState(
    filled: number,
    sum: number,
    fifty: number,
    table: readonly Int32Array[],
  ): number {
    for (let roll = 0; roll < ROLLS.length; roll++) {
      const points = table[roll] ?? NONE;
      let best = 0;
      for (let box = 0; box < BOXES.length; box++) {
        if (filled & (1 << box) || (points[box] ?? 0) < 0) continue;
        best = Math.max(best, valueAfter(filled, sum, fifty, box, points[box] ?? 0));
      }
      rolls[roll] = best + (fifty && FIVE_ALIKE[roll] ? EXTRA_YAHTZEE[rules] : 0);
    }
    for (let reroll = 0; reroll < 2; reroll++) {
      for (let keep = 0; keep < KEEPS.length; keep++) keeps[keep] = average(keep);
      for (let roll = 0; roll < ROLLS.length; roll++) {
        const choices = KEEPS_OF[roll] ?? NONE;
        let best = 0;
        for (let at = 0; at < choices.length; at++) {
          best = Math.max(best, keeps[choices[at] ?? 0] ?? 0);
        }
        rolls[roll] = best;
      }
    }
    return average(0);
  }

  const sums = reachable();
  for (let filled = 2 ** 13 - 2; filled >= 0; filled--) {
    const card = Object.fromEntries(
      BOXES.flatMap((box, bit) => (filled & (1 << bit) ? [[box, 0]] : [])),
    );
    // A box that a joker may not use scores -1.
    const table = ROLLS.map((dice, roll) => {
      if (!FIVE_ALIKE[roll]) return POINTS[roll] ?? NONE;
      const choices = choicesFor({ card, extraYahtzees: 0 }, dice, rules);
      return Int32Array.from(
        BOXES,
        (box) => choices.find((choice) => choice.box === box)?.points ?? -1,
      );
    });
    for (const sum of sums[filled & 63] ?? []) {
      for (let fifty = 0; fifty <= ((filled >> YAHTZEE) & 1); fifty++) {
        values[filled * 128 + sum * 2 + fifty] = solveState(filled, sum, fifty, table);
      }
    }
  }
  return values[0] ?? 0;
}

import { BOXES, DICE, FIXED_POINTS, isYahtzee, pointsFor, REROLLS, UPPER_BOXES } from '../boxes.ts';
import { BONUS_FROM, choicesFor, EXTRA_YAHTZEE, UPPER_BONUS, type YahtzeeRules } from '../card.ts';
import { HANDS, ROLLS } from './hands.ts';
import { FIFTY, type Filled, placeOf, type Values, YAHTZEE_BIT } from './states.ts';

// One turn is solved for many upper sums side by side, since they differ in nothing else. Each row
// of an array holds one number for each sum, so every inner loop runs straight along a row.
//
// Every index here is in range. The `?? 0` after a look-up is for the type checker alone, since a
// check that throws would run in the innermost loops.

const MOST_SUMS = BONUS_FROM + 1;
const PARTIAL_HANDS = HANDS.filter(({ dice }) => dice.length < DICE).reverse();
const PLAIN_ROLLS = ROLLS.filter(({ dice }) => !isYahtzee(dice));
const YAHTZEES = ROLLS.filter(({ dice }) => isYahtzee(dice));

/** For each box, the rolls that score in it, grouped by their points. */
const SCORERS = BOXES.map((box) => {
  const pointsByRoll = PLAIN_ROLLS.map(({ dice }) => pointsFor(box, dice));
  return [...new Set(pointsByRoll)]
    .filter((points) => points > 0)
    .map((points) => ({
      points,
      rolls: PLAIN_ROLLS.filter((_, at) => pointsByRoll[at] === points).map(({ index }) => index),
    }));
});

/** Each hand has a row. Two more follow, for the box being tried and the best box to score 0 in. */
const OUTCOME = HANDS.length;
const BEST_ZERO = HANDS.length + 1;
const rows = new Float64Array((BEST_ZERO + 1) * MOST_SUMS);

/** Raises each number in a row to the one in the other row, where that is higher. */
function raiseRow(row: number, otherRow: number, width: number): void {
  const start = row * width;
  const otherStart = otherRow * width;
  for (let column = 0; column < width; column++) {
    const value = rows[otherStart + column] ?? 0;
    if (value > (rows[start + column] ?? 0)) rows[start + column] = value;
  }
}

/** Sets OUTCOME to the value of filling a box: the points now, and all that follows. */
function setOutcome(
  values: Values,
  filled: Filled,
  sums: readonly number[],
  box: number,
  points: number,
  extra = 0,
): void {
  const bit = 1 << box;
  const scoresFifty = bit === YAHTZEE_BIT && points === FIXED_POINTS.yahtzee;
  const after = filled | bit | (scoresFifty ? FIFTY : 0);
  const upper = box < UPPER_BOXES.length ? points : 0;
  for (let column = 0; column < sums.length; column++) {
    const sum = sums[column] ?? 0;
    const bonus = sum < BONUS_FROM && sum + upper >= BONUS_FROM ? UPPER_BONUS : 0;
    rows[OUTCOME * sums.length + column] =
      points + extra + bonus + (values[placeOf(after, sum + upper)] ?? 0);
  }
}

/** Gives each roll the value of its best box. */
function chooseBoxes(
  values: Values,
  rules: YahtzeeRules,
  filled: Filled,
  sums: readonly number[],
): void {
  const width = sums.length;
  const open = BOXES.flatMap((_, box) => (filled & (1 << box) ? [] : [box]));

  // Points never hurt, so every roll is worth at least the best zero, and only boxes where it
  // scores can raise that.
  rows.fill(0, BEST_ZERO * width, (BEST_ZERO + 1) * width);
  for (const box of open) {
    setOutcome(values, filled, sums, box, 0);
    raiseRow(BEST_ZERO, OUTCOME, width);
  }
  for (const { index } of PLAIN_ROLLS) {
    rows.copyWithin(index * width, BEST_ZERO * width, (BEST_ZERO + 1) * width);
  }
  for (const box of open) {
    for (const { points, rolls } of SCORERS[box] ?? []) {
      setOutcome(values, filled, sums, box, points);
      for (const roll of rolls) raiseRow(roll, OUTCOME, width);
    }
  }

  // Five of a kind has rules of its own, so `choicesFor` says where it may go.
  const card = Object.fromEntries(
    BOXES.flatMap((box, bit) => (filled & (1 << bit) ? [[box, 0]] : [])),
  );
  for (const { index, dice } of YAHTZEES) {
    rows.fill(0, index * width, (index + 1) * width);
    for (const { box, points } of choicesFor({ card, extraYahtzees: 0 }, dice, rules)) {
      setOutcome(
        values,
        filled,
        sums,
        BOXES.indexOf(box),
        points,
        filled & FIFTY ? EXTRA_YAHTZEE[rules] : 0,
      );
      raiseRow(index, OUTCOME, width);
    }
  }
}

/**
 * Keeping a hand is worth the average of the six with one die more: 1,260 additions in place of
 * 4,368 products.
 */
function averageOverRolls(width: number): void {
  for (const { index, larger } of PARTIAL_HANDS) {
    const row = index * width;
    const a = (larger[0] ?? 0) * width;
    const b = (larger[1] ?? 0) * width;
    const c = (larger[2] ?? 0) * width;
    const d = (larger[3] ?? 0) * width;
    const e = (larger[4] ?? 0) * width;
    const f = (larger[5] ?? 0) * width;
    for (let column = 0; column < width; column++) {
      const low = (rows[a + column] ?? 0) + (rows[b + column] ?? 0) + (rows[c + column] ?? 0);
      const high = (rows[d + column] ?? 0) + (rows[e + column] ?? 0) + (rows[f + column] ?? 0);
      rows[row + column] = (low + high) * (1 / 6);
    }
  }
}

/** The best part of a hand to keep is the hand itself, or the best part of one with a die less. */
function chooseKeeps(width: number): void {
  for (const { index, smaller } of HANDS) {
    const row = index * width;
    for (let next = 0; next < smaller.length; next += 2) {
      const a = (smaller[next] ?? 0) * width;
      const b = (smaller[Math.min(next + 1, smaller.length - 1)] ?? 0) * width;
      for (let column = 0; column < width; column++) {
        let best = rows[row + column] ?? 0;
        const one = rows[a + column] ?? 0;
        const other = rows[b + column] ?? 0;
        if (one > best) best = one;
        if (other > best) best = other;
        rows[row + column] = best;
      }
    }
  }
}

/**
 * What keeping each hand is worth, in points to come, with `rollsLeft` rolls still to make. With
 * all three left, the first row, for keeping nothing, is the value of the state itself. The next
 * call overwrites the array.
 */
export function solveTurn(
  values: Values,
  rules: YahtzeeRules,
  filled: Filled,
  sums: readonly number[],
  rollsLeft = REROLLS + 1,
): Float64Array {
  chooseBoxes(values, rules, filled, sums);
  averageOverRolls(sums.length);
  for (let roll = 1; roll < rollsLeft; roll++) {
    chooseKeeps(sums.length);
    averageOverRolls(sums.length);
  }
  return rows;
}

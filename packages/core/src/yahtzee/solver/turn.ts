import { BOXES, DICE, FIXED_POINTS, isYahtzee, pointsFor, REROLLS, UPPER_BOXES } from '../boxes.ts';
import { BONUS_FROM, choicesFor, EXTRA_YAHTZEE, UPPER_BONUS, type YahtzeeRules } from '../card.ts';
import { HANDS, ROLLS } from './hands.ts';
import { FIFTY, type Filled, placeOf, type Values, YAHTZEE_BIT } from './states.ts';

// One turn is solved for many upper sums side by side, since they differ in nothing else. Each row of an array
// holds one number for each sum, so every inner loop runs straight along a row.

const MOST_SUMS = BONUS_FROM + 1;
const PARTS = HANDS.filter(({ dice }) => dice.length < DICE).reverse();
const PLAIN_ROLLS = ROLLS.filter(({ dice }) => !isYahtzee(dice));
const YAHTZEES = ROLLS.filter(({ dice }) => isYahtzee(dice));

/** For each box, the rolls that score in it, grouped by their points. */
const SCORERS = BOXES.map((box) => {
  const points = PLAIN_ROLLS.map(({ dice }) => pointsFor(box, dice));
  return [...new Set(points)]
    .filter((worth) => worth > 0)
    .map((worth) => ({
      points: worth,
      rolls: PLAIN_ROLLS.filter((_, at) => points[at] === worth).map(({ index }) => index),
    }));
});

/** After the hands' rows come two to work in. */
const OUTCOME = HANDS.length;
const FLOOR = HANDS.length + 1;
const rows = new Float64Array((FLOOR + 1) * MOST_SUMS);

function raise(row: number, to: number, width: number): void {
  for (let at = row * width, from = to * width, end = at + width; at < end; at++, from++) {
    const value = rows[from] ?? 0;
    if (value > (rows[at] ?? 0)) rows[at] = value;
  }
}

/** Sets OUTCOME to what filling a box is worth: the points now, and all that follows. */
function outcome(
  values: Values,
  filled: Filled,
  sums: readonly number[],
  box: number,
  points: number,
  extra = 0,
): void {
  const bit = 1 << box;
  const after = filled | bit | (bit === YAHTZEE_BIT && points === FIXED_POINTS.yahtzee ? FIFTY : 0);
  const upper = box < UPPER_BOXES.length ? points : 0;
  for (let lane = 0; lane < sums.length; lane++) {
    const sum = sums[lane] ?? 0;
    const bonus = sum < BONUS_FROM && sum + upper >= BONUS_FROM ? UPPER_BONUS : 0;
    rows[OUTCOME * sums.length + lane] =
      points + extra + bonus + (values[placeOf(after, sum + upper)] ?? 0);
  }
}

/** Gives each roll the worth of its best box. */
function chooseBoxes(
  values: Values,
  rules: YahtzeeRules,
  filled: Filled,
  sums: readonly number[],
): void {
  const width = sums.length;
  const open = BOXES.flatMap((_, box) => (filled & (1 << box) ? [] : [box]));

  // Points never hurt, so every roll is worth at least the best zero, and only boxes where it scores can raise that.
  rows.fill(0, FLOOR * width, (FLOOR + 1) * width);
  for (const box of open) {
    outcome(values, filled, sums, box, 0);
    raise(FLOOR, OUTCOME, width);
  }
  for (const { index } of PLAIN_ROLLS)
    rows.copyWithin(index * width, FLOOR * width, (FLOOR + 1) * width);
  for (const box of open) {
    for (const { points, rolls } of SCORERS[box] ?? []) {
      outcome(values, filled, sums, box, points);
      for (const roll of rolls) raise(roll, OUTCOME, width);
    }
  }

  // Five of a kind has rules of its own, so the card is asked.
  const card = Object.fromEntries(
    BOXES.flatMap((box, bit) => (filled & (1 << bit) ? [[box, 0]] : [])),
  );
  for (const { index, dice } of YAHTZEES) {
    rows.fill(0, index * width, (index + 1) * width);
    for (const { box, points } of choicesFor({ card, extraYahtzees: 0 }, dice, rules)) {
      outcome(
        values,
        filled,
        sums,
        BOXES.indexOf(box),
        points,
        filled & FIFTY ? EXTRA_YAHTZEE[rules] : 0,
      );
      raise(index, OUTCOME, width);
    }
  }
}

/** Keeping a hand is worth the average of the six with one die more: 1,260 additions in place of 4,368 products. */
function averageOverRolls(width: number): void {
  for (const { index, larger } of PARTS) {
    const row = index * width;
    const a = (larger[0] ?? 0) * width;
    const b = (larger[1] ?? 0) * width;
    const c = (larger[2] ?? 0) * width;
    const d = (larger[3] ?? 0) * width;
    const e = (larger[4] ?? 0) * width;
    const f = (larger[5] ?? 0) * width;
    for (let lane = 0; lane < width; lane++) {
      const low = (rows[a + lane] ?? 0) + (rows[b + lane] ?? 0) + (rows[c + lane] ?? 0);
      const high = (rows[d + lane] ?? 0) + (rows[e + lane] ?? 0) + (rows[f + lane] ?? 0);
      rows[row + lane] = (low + high) * (1 / 6);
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
      for (let lane = 0; lane < width; lane++) {
        let best = rows[row + lane] ?? 0;
        const one = rows[a + lane] ?? 0;
        const other = rows[b + lane] ?? 0;
        if (one > best) best = one;
        if (other > best) best = other;
        rows[row + lane] = best;
      }
    }
  }
}

/**
 * What keeping each hand is worth, in points to come, with `rollsLeft` rolls still to make. With all three left,
 * the first row, for keeping nothing, is the worth of the state itself. The next call overwrites the array.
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

import { advise, type Play, type Position } from './advice.ts';
import { BOXES, type Box, type Dice, UPPER_BOXES } from './boxes.ts';
import { type Choice, choicesFor } from './card.ts';
import type { Values } from './solver/states.ts';

export const COMPUTERS = ['in-order', 'greedy', 'optimal'] as const;
export type Computer = (typeof COMPUTERS)[number];

export const COMPUTER_NAMES: Readonly<Record<Computer, string>> = {
  'in-order': 'Orderly',
  greedy: 'Greedy',
  optimal: 'Optimal',
};

const GOOD_FOR_CHANCE = 5;

/** The dice that a beginner would keep for a box. */
function keepFor(box: Box, dice: Dice): Dice {
  const face = BOXES.indexOf(box) + 1;
  if (face <= UPPER_BOXES.length) return dice.filter((die) => die === face);
  if (box === 'chance') return dice.filter((die) => die >= GOOD_FOR_CHANCE);

  const count = (wanted: number): number => dice.filter((die) => die === wanted).length;
  if (box === 'small-straight' || box === 'large-straight') {
    const faces = [...new Set(dice)];
    // No straight has both a 1 and a 6.
    return faces.includes(6) ? faces.filter((die) => die !== 1) : faces;
  }
  if (box === 'full-house') {
    const isAmongFirstThree = (die: number, at: number): boolean =>
      dice.slice(0, at).filter((other) => other === die).length < 3;
    return dice.filter((die, at) => count(die) > 1 && isAmongFirstThree(die, at));
  }
  const [commonest] = dice.toSorted((a, b) => count(b) - count(a) || b - a);
  return dice.filter((die) => die === commonest);
}

function aimAt({ box, points }: Choice, { dice, rollsLeft }: Position): Play {
  const keep = keepFor(box, dice);
  const cannotImprove = points > 0 && (box === 'full-house' || box.endsWith('straight'));
  if (rollsLeft === 0 || cannotImprove) return { box };
  return keep.length === dice.length ? { box } : { keep };
}

/** A computer's next play. Only `optimal` needs the solver's values. */
export function computerPlay(
  computer: Computer,
  position: Position,
  values: Values | undefined,
): Play {
  const choices = choicesFor(position, position.dice, position.rules);
  const [first] = choices;
  if (!first) throw new RangeError('A full card has no play.');
  if (computer === 'in-order') return aimAt(first, position);
  if (computer === 'greedy') {
    const highest = choices.reduce((best, choice) => (choice.points > best.points ? choice : best));
    return aimAt(highest, position);
  }
  if (!values) throw new TypeError("The optimal computer needs the solver's values.");
  const [best] = advise(values, position);
  if (!best) throw new RangeError('A full card has no play.');
  return 'keep' in best ? { keep: best.keep } : { box: best.box };
}

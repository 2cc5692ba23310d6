import {
  BOXES,
  type Box,
  type Dice,
  FIXED_POINTS,
  isYahtzee,
  LOWER_BOXES,
  pointsFor,
  UPPER_BOXES,
} from './boxes.ts';

export const YAHTZEE_RULES = ['house', 'official'] as const;
export type YahtzeeRules = (typeof YAHTZEE_RULES)[number];

export const EXTRA_YAHTZEE: Readonly<Record<YahtzeeRules, number>> = { house: 50, official: 100 };
export const BONUS_FROM = 63;
export const UPPER_BONUS = 35;

export interface ScoreCard {
  /** Filled boxes only. */
  readonly card: Partial<Record<Box, number>>;
  readonly extraYahtzees: number;
}

export const EMPTY_CARD: ScoreCard = { card: {}, extraYahtzees: 0 };

/** A box that the dice may go in, and what they score there. */
export interface Choice {
  readonly box: Box;
  readonly points: number;
}

export function openBoxes({ card }: ScoreCard): Box[] {
  return BOXES.filter((box) => card[box] === undefined);
}

export function upperSum({ card }: ScoreCard): number {
  return UPPER_BOXES.reduce((sum, box) => sum + (card[box] ?? 0), 0);
}

export function bonusOf(scores: ScoreCard): number {
  return upperSum(scores) >= BONUS_FROM ? UPPER_BONUS : 0;
}

export function totalOf(scores: ScoreCard, rules: YahtzeeRules): number {
  const boxes = BOXES.reduce((sum, box) => sum + (scores.card[box] ?? 0), 0);
  return boxes + bonusOf(scores) + scores.extraYahtzees * EXTRA_YAHTZEE[rules];
}

/**
 * A joker must go in its own upper box. Failing that it takes any lower box, and last an upper one.
 */
function boxesForJoker(open: readonly Box[], dice: Dice): readonly Box[] {
  const own = UPPER_BOXES.find((_, index) => dice[0] === index + 1);
  if (own && open.includes(own)) return [own];
  const lower = LOWER_BOXES.filter((box) => open.includes(box));
  return lower.length > 0 ? lower : open;
}

/** Under the official rules, a Yahtzee is a joker once its own box is filled. */
export function isJoker({ card }: ScoreCard, dice: Dice, rules: YahtzeeRules): boolean {
  return rules === 'official' && isYahtzee(dice) && card.yahtzee !== undefined;
}

/** Where the dice may go. */
export function choicesFor(scores: ScoreCard, dice: Dice, rules: YahtzeeRules): Choice[] {
  const open = openBoxes(scores);
  const joker = isJoker(scores, dice, rules);
  const boxes = joker ? boxesForJoker(open, dice) : open;
  return boxes.map((box) => ({ box, points: pointsFor(box, dice, joker) }));
}

export function isExtraYahtzee({ card }: ScoreCard, dice: Dice): boolean {
  return isYahtzee(dice) && card.yahtzee === FIXED_POINTS.yahtzee;
}

export function fill(scores: ScoreCard, { box, points }: Choice, dice: Dice): ScoreCard {
  return {
    card: { ...scores.card, [box]: points },
    extraYahtzees: scores.extraYahtzees + Number(isExtraYahtzee(scores, dice)),
  };
}

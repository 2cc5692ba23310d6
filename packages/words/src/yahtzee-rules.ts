import {
  boxName,
  EXTRA_YAHTZEE,
  isJoker,
  LOWER_BOXES,
  type TableView,
  type YahtzeeRules,
} from '@parlor/core/internal';

/** What sets one rule set apart from the other. */
export function describeYahtzeeRules(rules: YahtzeeRules): string {
  const extra = `each Yahtzee after one that scored 50 earns ${EXTRA_YAHTZEE[rules]} more`;
  if (rules === 'house') return `House rules: ${extra}, and goes in any open box like other dice.`;
  return `Official rules: ${extra}. Once the Yahtzee box is filled, a Yahtzee is a joker, and the rules say where it goes.`;
}

/** Why the dice may go in only some of the open boxes, if they are a joker. */
export function describeJoker({ turn, seats, rules }: TableView): string | null {
  const seat = turn && seats[turn.seat];
  const [first] = turn?.choices ?? [];
  if (!seat || !first || !isJoker(seat, turn.dice, rules)) return null;

  if (LOWER_BOXES.some((box) => box === first.box)) {
    return 'A joker! Its own upper box is filled, so it must go in a lower one.';
  }
  if (first.points > 0) return `A joker! It must go in its own upper box, ${boxName(first.box)}.`;
  return 'A joker! Its own box and the lower ones are filled, so it scores 0 in an upper one.';
}

export function describeExtraYahtzee({ turn, rules }: TableView): string | null {
  return turn?.extraYahtzee ? `An extra Yahtzee earns ${EXTRA_YAHTZEE[rules]} more.` : null;
}

import type { Conclusion, DiceComparison, Findings } from '@parlor/core/internal';

/** One comparison: whether it held, failed or could not be made, and the sentence that says so. */
export interface Check {
  readonly outcome: 'held' | 'failed' | 'unchecked';
  readonly words: string;
}

const held = (words: string): Check => ({ outcome: 'held', words });
const failed = (words: string): Check => ({ outcome: 'failed', words });
const unchecked = (words: string): Check => ({ outcome: 'unchecked', words });

export const CONCLUSIONS: Readonly<Record<Conclusion, string>> = {
  fair: 'Fair, by what this browser saw.',
  'partly-checked': 'Only partly checked.',
  differs: 'Not what this browser expected.',
  unfair: 'Not fair.',
};

const COMMITMENT_CHECKS: Readonly<Record<Findings['commitment'], Check>> = {
  promised: held('This browser was shown that commitment before the game.'),
  unseen: unchecked('This browser did not see the commitment before the game.'),
  other: failed(
    'This browser was shown another commitment before the game. That is in order only if you ' +
      'started a game elsewhere in between.',
  ),
  changed: failed('The game had another commitment when this browser first saw it.'),
};

const SEED_CHECKS: Readonly<Record<Findings['seed'], Check>> = {
  own: held('The game used a seed that this browser sent after seeing the commitment.'),
  unseen: unchecked('This browser did not send a seed after seeing the commitment.'),
  other: failed(
    'The game did not use the seed that this browser sent. That is in order only if you chose ' +
      'another elsewhere.',
  ),
};

export function checkOfSecret(commitmentHolds: boolean): Check {
  return commitmentHolds
    ? held('The secret matches the commitment.')
    : failed('The secret does not match the commitment.');
}

/** `whose` says which dice they are, as in "that you entered". */
export function checkOfDice({ count, wrong }: DiceComparison, whose: string): Check {
  if (wrong) {
    const [due, shown] = [wrong.due, wrong.dice].map((dice) => dice.join(' '));
    return failed(
      `For ${wrong.label}, the secret and seed give ${due}, not the ${shown} ${whose}.`,
    );
  }
  if (count === 0) return unchecked(`There are no dice ${whose} to compare.`);
  return held(`The secret and seed give the ${count === 1 ? 'die' : `${count} dice`} ${whose}.`);
}

/** The checks that need nothing but the house's own record of a game. */
export function checksOfRecord({ commitmentHolds, recorded }: Findings): Check[] {
  return [checkOfSecret(commitmentHolds), checkOfDice(recorded, 'on record')];
}

/** The checks against what a browser noted as the game was played. */
export function checksOfSeen({ commitment, seed, seen }: Findings): Check[] {
  return [
    checkOfDice(seen, 'that this browser noted in play'),
    COMMITMENT_CHECKS[commitment],
    SEED_CHECKS[seed],
  ];
}

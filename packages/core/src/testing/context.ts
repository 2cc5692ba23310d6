import { rollDice } from '../fair/dice.ts';
import { DEFAULT_SETTINGS } from '../room/settings.ts';

export const contextOf = (changes = {}) => ({
  player: 'ada',
  balance: 500,
  now: 0,
  ballots: {},
  settings: DEFAULT_SETTINGS,
  ...changes,
});

export const SECRET = 'ab'.repeat(32);

/** Seeds under which the casino and the player roll these faces. */
export function seedsRolling(casino, player) {
  for (let tried = 0; ; tried++) {
    const seeds = { secret: SECRET, clientSeed: String(tried) };
    if (rollDice(seeds, 'casino', 1)[0] === casino && rollDice(seeds, 'player', 1)[0] === player) {
      return seeds;
    }
  }
}

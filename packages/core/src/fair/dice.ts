import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/**
 * What decides a game's dice: the house's secret, and a seed that the house did not know when it
 * chose the secret.
 *
 * @example
 * const seeds: Seeds = { secret: 'ab'.repeat(32), clientSeed: 'mine' };
 */
export interface Seeds {
  readonly secret: string;
  readonly clientSeed: string;
}

export interface Proof {
  readonly commitment: string;
  readonly clientSeed: string;
  /** Null until the game is over. */
  readonly secret: string | null;
}

export const FACES = 6;

// 252 is the largest multiple of 6 that fits a byte; keeping the rest would favour the low faces.
const FAIR_BYTES = 252;

/**
 * The promise that is shown before a game: the hex SHA-256 of the secret's text.
 *
 * @example
 * console.log(commitmentOf('abc').slice(0, 8)); // "ba7816bf"
 */
export function commitmentOf(secret: string): string {
  return bytesToHex(sha256(utf8ToBytes(secret)));
}

/**
 * The first `count` dice of a label, such as `casino`, `player` or Yahtzee's
 * `<seat>:<turn>:<roll>`.
 *
 * @example
 * console.log(rollDice({ secret: 'abc', clientSeed: 'mine' }, 'casino', 3)); // [2, 3, 2]
 */
export function rollDice({ secret, clientSeed }: Seeds, label: string, count: number): number[] {
  const key = utf8ToBytes(secret);
  const dice: number[] = [];
  for (let block = 0; dice.length < count; block++) {
    for (const byte of hmac(sha256, key, utf8ToBytes(`${clientSeed}:${label}:${block}`))) {
      if (byte < FAIR_BYTES && dice.length < count) dice.push((byte % FACES) + 1);
    }
  }
  return dice;
}

/** The first die of a label. */
export function rollDie(seeds: Seeds, label: string): number {
  const [face] = rollDice(seeds, label, 1);
  if (face === undefined) throw new Error('One die was asked for, and none came.');
  return face;
}

export function proofOf({ secret, clientSeed }: Seeds, over: boolean): Proof {
  return { commitment: commitmentOf(secret), clientSeed, secret: over ? secret : null };
}

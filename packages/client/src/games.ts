import { type Claim, type Proof, roundClaims, yahtzeeClaims } from '@parlor/core/internal';
import type { Answer, Api } from './api.ts';
import { expected } from './send.ts';

/** A move's outcome. If the game has moved on, as after a double click, it is the game as it stands. */
export function orCurrent<Game>(move: Promise<Game>, current: () => Promise<Game>): Promise<Game> {
  return move.catch((error: unknown) => expected(error, 'stale-version') && current());
}

/** A new game, or the one that is still open. */
export function orOpen<Game>(
  start: Promise<Game>,
  load: (id: string) => Promise<Game>,
): Promise<Game> {
  return start.catch((error: unknown) => load(expected(error, 'game-open').id ?? ''));
}

/** Advice for the turn that a Yahtzee game is at, if it is at one. */
export async function adviceFor(
  api: Api,
  { turn, seats, rules }: Answer<'yahtzee'>,
): Promise<Answer<'advice'> | undefined> {
  if (!turn) return undefined;
  const { card, extraYahtzees } = seats[turn.seat] ?? {};
  return api.advice({ rules, card, extraYahtzees, dice: turn.dice, rollsLeft: turn.rollsLeft });
}

export interface Evidence {
  readonly name: string;
  readonly proof: Proof;
  readonly claims: Claim[];
}

/** What it takes to check the player's last game of each kind that has dice. */
export async function lastEvidence(api: Api, { latest }: Answer<'wallet'>): Promise<Evidence[]> {
  const round = latest.casino ? await api.round(latest.casino) : undefined;
  const game = latest.yahtzee ? await api.yahtzee(latest.yahtzee) : undefined;
  return [
    ...(round ? [{ name: 'casino round', proof: round.proof, claims: roundClaims(round) }] : []),
    ...(game
      ? [
          {
            name: 'Yahtzee game',
            proof: game.proof,
            claims: yahtzeeClaims(game.played, game.seats.length),
          },
        ]
      : []),
  ];
}

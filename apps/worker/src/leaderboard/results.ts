import { type GameKind, gameOf, type Outcome } from '@parlor/core/internal';
import { type Write, written } from '../db/writes.ts';

/** A leaderboard: one kind of game in one season of a room. */
interface Board {
  readonly room: string;
  readonly season: number;
  readonly kind: GameKind;
}

const NEXT_SCORE = {
  // A sum is kept within what a JavaScript number holds exactly.
  sum: 'max(-9e15, min(9e15, score + excluded.score))',
  best: 'max(score, excluded.score)',
};

/**
 * Adds a finished game to its players' results, in one statement however many they are. The erased
 * are passed over.
 */
export function recordOutcomes(
  { room, season, kind }: Board,
  outcomes: readonly Outcome[],
): Write[] {
  if (outcomes.length === 0) return [];
  const statement = `INSERT INTO results (wallet, kind, season, room, played, won, score)
    SELECT wallets.id, ?, ?, ?, 1, value ->> 'won', value ->> 'score' FROM json_each(?) CROSS JOIN wallets
    WHERE wallets.id = value ->> 'player' AND wallets.player IS NOT NULL
    ON CONFLICT (wallet, kind, season)
    DO UPDATE SET played = played + 1, won = won + excluded.won, score = ${NEXT_SCORE[gameOf(kind).ranking.by]}`;
  return [written(statement, [kind, season, room, JSON.stringify(outcomes)])];
}

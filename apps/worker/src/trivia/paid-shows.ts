import { z } from '@hono/zod-openapi';
import { nextMidnight, paidShowsLeft, type TypesOf } from '@parlor/core/internal';
import { timeOf } from '../engine/time.ts';
import type { Transaction } from '../engine/transaction.ts';
import { tallyOf } from '../games/states.ts';
import { Time } from '../http/routes.ts';

export const PaidShowsSchema = z.object({
  perDay: z.int().describe('How many shows a day pay each player in this room.'),
  left: z.int().describe("How many of today's the player has not started."),
  renewAt: Time.describe('When the player has them all again.'),
});

export function viewPaidShows(tx: Transaction): z.infer<typeof PaidShowsSchema> {
  const perDay = tx.settings.paidShows;
  const tally = tallyOf<TypesOf<'trivia'>['tally']>('trivia').of(tx.wallet);
  return {
    perDay,
    left: paidShowsLeft(tally, perDay, tx.now),
    renewAt: timeOf(nextMidnight(tx.now)),
  };
}

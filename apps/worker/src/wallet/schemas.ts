import { z } from '@hono/zod-openapi';
import { LIMITS, REASONS } from '@parlor/core/internal';
import { Time } from '../http/routes.ts';

export const Amount = z
  .union(
    [z.number(), z.string()],
    'give a whole number of dollars, or text such as "1.5k" or "half"',
  )
  .openapi('Amount', {
    description: 'Whole dollars, or text as players type it: `$1,000`, `1.5k`, `half`, `25%`.',
    example: 200,
  });

export const Dollars = z.int().min(0).max(LIMITS.balance);

export const TieSchema = z
  .discriminatedUnion('pays', [
    z.object({ pays: z.literal('fixed'), amount: Dollars }),
    z.object({ pays: z.literal('push') }),
    z.object({ pays: z.literal('multiple'), times: z.int().min(1).max(1000) }),
    z.object({ pays: z.literal('house') }),
  ])
  .openapi('Tie');

export const WalletSchema = z
  .object({
    name: z.string(),
    balance: Dollars,
    nextCommitment: z.string().describe("The SHA-256 of the secret behind the player's next game."),
    nextDailyAt: Time.nullable().describe('Null if the daily can be had now.'),
    daily: Dollars.describe('What the daily pays in this room.'),
    nextSeed: z.string().nullable().describe('The seed that the player has chosen for that game.'),
    tie: TieSchema,
    maxBet: Dollars.nullable(),
    casino: z.boolean().describe('Whether the casino is open.'),
    privateSolo: z.boolean(),
    latest: z
      .record(z.string(), z.string())
      .describe("The id of the player's last game of each kind."),
  })
  .openapi('Wallet');

export const EntrySchema = z
  .object({
    amount: z.int(),
    balance: Dollars.describe('After this entry.'),
    reason: z.string().describe(`A stable code. More may come than these: ${REASONS.join(', ')}.`),
    note: z.string().nullable(),
    game: z.string().nullable(),
    other: z.string().nullable().describe('The name on the other side of a gift, grant or take.'),
    at: Time,
  })
  .openapi('LedgerEntry');

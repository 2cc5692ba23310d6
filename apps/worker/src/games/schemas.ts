import { z } from '@hono/zod-openapi';
import { GAME_KINDS, LIMITS, STATUSES } from '@parlor/core/internal';
import { Dollars } from '../http/money.ts';
import { Time } from '../http/routes.ts';

export const GameId = z.object({ id: z.string().max(LIMITS.idLength) });

export const GameKindSchema = z.enum(GAME_KINDS);

export const gameFields = {
  id: z.string(),
  version: z.int(),
  status: z.enum(STATUSES),
  legalMoves: z.array(z.string()).describe('The names of the moves that the caller may make now.'),
  wakeAt: Time.nullable().describe('When the game will change by itself, if nobody moves.'),
  name: z.string().describe("The caller's."),
  balance: Dollars,
  privateSolo: z.boolean().describe("The room's setting."),
};

export const Version = z
  .int()
  .optional()
  .describe('The version that this move was meant for. A stale one gets 409.');

export const Seed = z
  .string()
  .max(LIMITS.seedLength)
  .refine((seed) => !/[\p{Cc}\p{Cs}]/u.test(seed), 'it must be printable text');

export const seedFields = {
  clientSeed: Seed.optional().describe(
    'Mixed into the dice. By default the idempotency key, or empty.',
  ),
  commitment: z
    .string()
    .max(LIMITS.seedLength)
    .optional()
    .describe('The commitment that the player saw. A stale one gets 409.'),
};

export const ProofSchema = z
  .object({
    commitment: z.string(),
    clientSeed: z.string(),
    secret: z.string().nullable().describe('Null until the game is over.'),
  })
  .openapi('Proof');

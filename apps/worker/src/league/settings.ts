import { z } from '@hono/zod-openapi';
import { LIMITS, PERFECT_GAME } from '@parlor/core/internal';
import { DateOrderSchema } from '../files/schemas.ts';

function isTimeZone(timeZone: string): boolean {
  try {
    new Date(0).toLocaleDateString('en', { timeZone });
    return true;
  } catch {
    return false;
  }
}

export const leagueSettings = {
  handicapBasis: z.int().min(0).max(PERFECT_GAME),
  handicapPercent: z.int().min(0).max(100),
  selfSavedCount: z
    .boolean()
    .describe('Whether games that bowlers saved themselves count in the standings.'),
  timeZone: z
    .string()
    .max(LIMITS.nameLength)
    .refine(isTimeZone, 'give a time zone such as America/Chicago'),
  dateOrder: DateOrderSchema.nullable().describe(
    'For a file whose dates do not show it. Null to ask each time.',
  ),
};

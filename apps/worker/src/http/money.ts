import { z } from '@hono/zod-openapi';
import { LIMITS } from '@parlor/core/internal';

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

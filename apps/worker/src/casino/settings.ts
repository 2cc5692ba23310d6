import { z } from '@hono/zod-openapi';
import { ok, readAmount } from '@parlor/core/internal';
import { Amount, Dollars } from '../http/money.ts';

const Fixed = z.object({ pays: z.literal('fixed'), amount: Dollars });
const OTHER_TIES = [
  z.object({ pays: z.literal('push') }),
  z.object({ pays: z.literal('multiple'), times: z.int().min(1).max(1000) }),
  z.object({ pays: z.literal('house') }),
] as const;

export const TieSchema = z.discriminatedUnion('pays', [Fixed, ...OTHER_TIES]).openapi('Tie');

/**
 * A fixed prize may be given as players type amounts, though there is no wallet to take a share of.
 */
const TypedPrize = Amount.transform((typed, context) => {
  const prize = typed === 0 ? ok(0) : readAmount(typed, 0);
  if (prize.ok) return prize.value;
  const { code, detail } = prize.error;
  context.addIssue(code === 'bad-amount' ? detail.replace(/\.$/, '') : 'give a sum, not a share');
  return z.NEVER;
});

export const casinoSettings = { tie: TieSchema };

/** The same, as a manager may send them. */
export const typedCasinoSettings = {
  tie: z.discriminatedUnion('pays', [Fixed.extend({ amount: TypedPrize }), ...OTHER_TIES]),
};

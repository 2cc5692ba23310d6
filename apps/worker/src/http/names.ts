import { z } from '@hono/zod-openapi';
import { cleanName, LIMITS } from '@parlor/core/internal';

/** The outside id of a player or a room. */
export const Id = z
  .string()
  .max(LIMITS.idLength)
  .regex(/^[\w.-]+$/, 'use letters, digits, _, . and - only');

/** A player whom another names: an outside id, or a guest's. */
export const PlayerId = z.union([Id, z.string().regex(/^guest:[\da-f]{24}$/)]);

/** An invitation or a code. It goes in a body, since an address can end up in a log. */
export const Secret = z.string().trim().min(1).max(LIMITS.keyLength);

const TOO_LONG = `a name is at most ${LIMITS.nameLength} characters`;
const fits = (name: string): boolean => [...name].length <= LIMITS.nameLength;

/** A name that the caller is choosing. */
export const Name = z
  .string()
  .transform(cleanName)
  .refine((name) => name !== '', 'a name needs a character that can be seen')
  .refine(fits, TOO_LONG);

/**
 * A name that was chosen elsewhere, such as a nickname in Discord. One that cannot be seen counts
 * as none, since a refusal would keep its owner from playing.
 */
export const OutsideName = z
  .string()
  .transform(cleanName)
  .refine(fits, TOO_LONG)
  .transform((name) => name || undefined);

/** A name to look something up by. It is not cleaned, since what is stored may not have been. */
export const StoredName = z
  .string()
  .transform((name) => name.replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ').trim())
  .refine((name) => name !== '', 'a name cannot be empty')
  .refine(fits, TOO_LONG);

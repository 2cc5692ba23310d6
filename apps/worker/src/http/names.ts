import { z } from '@hono/zod-openapi';
import { LIMITS } from '@parlor/core/internal';

/** The outside id of a player or a room. */
export const Id = z
  .string()
  .max(LIMITS.idLength)
  .regex(/^[\w.-]+$/, 'use letters, digits, _, . and - only');

export const Name = z
  .string()
  .transform((name) => name.replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ').trim())
  .refine((name) => name !== '', 'a name cannot be empty')
  .refine(
    (name) => [...name].length <= LIMITS.nameLength,
    `a name is at most ${LIMITS.nameLength} characters`,
  );

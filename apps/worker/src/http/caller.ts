import { z } from '@hono/zod-openapi';
import { LIMITS } from '@parlor/core/internal';
import { eq } from 'drizzle-orm';
import { createMiddleware } from 'hono/factory';
import { sha256 } from '../books/crypto.ts';
import { connect, retrying } from '../books/database.ts';
import { guests } from '../books/schema.ts';
import type { Call, Env } from './env.ts';
import { checked } from './input.ts';
import { Problem } from './problem.ts';

/** Who is acting, and where. */
export interface Caller {
  readonly room: string;
  readonly player: string;
  readonly name: string | undefined;
  /** The request's idempotency key. */
  readonly key: string | undefined;
}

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

const EncodedName = z
  .string()
  .transform((encoded, context) => {
    try {
      return decodeURIComponent(encoded).trim() || undefined;
    } catch {
      context.addIssue('it must be percent-encoded UTF-8');
      return z.NEVER;
    }
  })
  .pipe(Name.optional());

export const CallerHeaders = z.object({
  'Parlor-Player': Id.describe('With the service key: who acts, such as a Discord user id.'),
  'Parlor-Room': Id.describe(
    "With the service key: where, such as a Discord server's id, or `direct`.",
  ),
  'Parlor-Name': EncodedName.optional().describe("The player's name, percent-encoded."),
  'Idempotency-Key': z
    .string()
    .min(1)
    .max(LIMITS.keyLength)
    .optional()
    .describe('Sent again within a day, the request gets its first answer and changes nothing.'),
});

function bearer(c: Call): string | undefined {
  return /^Bearer +(\S+)$/i.exec(c.req.header('Authorization') ?? '')?.[1];
}

/** Every character is compared, so that a stopwatch learns nothing of the key. A Worker with no key accepts none. */
export function holdsServiceKey(c: Call): boolean {
  const [shown = '', key = ''] = [bearer(c), c.env.PARLOR_SERVICE_KEY?.trim()];
  let difference = shown.length ^ key.length;
  for (let at = 0; at < key.length; at++) difference |= key.charCodeAt(at) ^ shown.charCodeAt(at);
  return key !== '' && difference === 0;
}

/** An `Id` cannot hold a colon, so no guest's id can equal anyone else's. */
export const GUEST_ID = 'guest:';
export const GUEST_TOKEN = 'guest_';
const LOBBY = 'lobby';

export const isGuest = ({ player }: Caller): boolean => player.startsWith(GUEST_ID);

const unauthorized = (): Problem =>
  new Problem('unauthorized', 'This needs a valid key, sent as a Bearer token.');

function headersOf(c: Call): object {
  return Object.fromEntries(
    Object.keys(CallerHeaders.shape).map((name) => [name, c.req.header(name)]),
  );
}

function namedCaller(c: Call): Caller {
  const headers = checked(CallerHeaders, headersOf(c));
  return {
    room: headers['Parlor-Room'],
    player: headers['Parlor-Player'],
    name: headers['Parlor-Name'],
    key: headers['Idempotency-Key'],
  };
}

const GuestHeaders = CallerHeaders.pick({ 'Idempotency-Key': true });

async function guestCaller(c: Call): Promise<Caller> {
  const token = bearer(c);
  if (!token?.startsWith(GUEST_TOKEN)) throw unauthorized();
  const hash = await sha256(token);
  const [guest] = await retrying(() =>
    connect(c.env.DB).select().from(guests).where(eq(guests.tokenHash, hash)),
  );
  if (!guest) throw unauthorized();
  return {
    room: LOBBY,
    player: guest.player,
    name: guest.name,
    key: checked(GuestHeaders, headersOf(c))['Idempotency-Key'],
  };
}

export const identify = createMiddleware<Env>(async (c, next) => {
  c.set('caller', holdsServiceKey(c) ? namedCaller(c) : await guestCaller(c));
  await next();
});

export const noGuests = createMiddleware<Env>(async (c, next) => {
  if (isGuest(c.var.caller)) throw new Problem('not-yours', 'Guests cannot do that.');
  await next();
});

import { z } from '@hono/zod-openapi';
import { LIMITS } from '@parlor/core/internal';
import { createMiddleware } from 'hono/factory';
import { type Action, isGuest } from '../engine/engine.ts';
import { sha256 } from '../engine/hash.ts';
import { Problem } from '../engine/problem.ts';
import { findGuest } from '../guests/guests.ts';
import type { Env, RequestContext } from './env.ts';
import { bodyBytes, isLook } from './input.ts';
import { Id, OutsideName } from './names.ts';
import { countBadToken, countGuestRequest } from './rate-limit.ts';
import { holdsServiceKey, tokenOf } from './service-key.ts';
import { parseInput } from './validation.ts';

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
  .pipe(OutsideName.optional());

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

const GuestHeaders = CallerHeaders.pick({ 'Idempotency-Key': true });

function headersOf(c: RequestContext): object {
  return Object.fromEntries(
    Object.keys(CallerHeaders.shape).map((name) => [name, c.req.header(name)]),
  );
}

async function callerOf(c: RequestContext): Promise<Pick<Action, 'actor' | 'key'>> {
  if (await holdsServiceKey(c)) {
    const headers = parseInput(CallerHeaders, headersOf(c));
    const actor = {
      room: headers['Parlor-Room'],
      player: headers['Parlor-Player'],
      name: headers['Parlor-Name'],
    };
    return { actor, key: headers['Idempotency-Key'] };
  }
  await countGuestRequest(c);
  const guest = await findGuest(c.var.engine, tokenOf(c));
  if (!guest) {
    await countBadToken(c);
    throw new Problem('unauthorized', 'This needs a valid key, sent as a Bearer token.');
  }
  return { actor: guest, key: parseInput(GuestHeaders, headersOf(c))['Idempotency-Key'] };
}

async function fingerprintOf(c: RequestContext): Promise<string> {
  const { pathname, search } = new URL(c.req.url);
  return sha256(`${c.req.method} ${pathname}${search} ${await sha256(await bodyBytes(c))}`);
}

/** Turns a request into the `Action` that the engine takes. */
export const identify = createMiddleware<Env>(async (c, next) => {
  const fingerprint = isLook(c) ? undefined : () => fingerprintOf(c);
  c.set('action', { engine: c.var.engine, ...(await callerOf(c)), fingerprint });
  await next();
});

export const noGuests = createMiddleware<Env>(async (c, next) => {
  if (isGuest(c.var.action.actor)) throw new Problem('not-yours', 'Guests cannot do that.');
  await next();
});

export const requireServiceKey = createMiddleware<Env>(async (c, next) => {
  if (!(await holdsServiceKey(c))) {
    await countBadToken(c);
    throw new Problem('unauthorized', 'This needs the service key, sent as a Bearer token.');
  }
  await next();
});

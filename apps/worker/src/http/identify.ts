import { z } from '@hono/zod-openapi';
import { LIMITS } from '@parlor/core/internal';
import { createMiddleware } from 'hono/factory';
import { requireClubs } from '../clubs/allowance.ts';
import { isMember, manages, roomOfClub } from '../clubs/membership.ts';
import { type Action, LOBBY } from '../engine/engine.ts';
import { sha256 } from '../engine/hash.ts';
import { Problem } from '../engine/problem.ts';
import { findGuest } from '../guests/guests.ts';
import { findSignIn } from '../sign-ins/tokens.ts';
import type { Caller, Env, RequestContext } from './env.ts';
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
  'Parlor-Club': Id.optional().describe("With a guest's token: the club to act in."),
  'Idempotency-Key': z
    .string()
    .min(1)
    .max(LIMITS.keyLength)
    .optional()
    .describe('Sent again within a day, the request gets its first answer and changes nothing.'),
});

const BrowserHeaders = CallerHeaders.pick({ 'Idempotency-Key': true, 'Parlor-Club': true });

interface Identity extends Pick<Action, 'actor' | 'key'> {
  readonly caller: Caller;
}

function headersOf(c: RequestContext): object {
  return Object.fromEntries(
    Object.keys(CallerHeaders.shape).map((name) => [name, c.req.header(name)]),
  );
}

function identifyService(c: RequestContext): Identity {
  const headers = parseInput(CallerHeaders, headersOf(c));
  const actor = {
    room: headers['Parlor-Room'],
    player: headers['Parlor-Player'],
    name: headers['Parlor-Name'],
  };
  const caller = { kind: 'service-key', isManager: true } as const;
  return { actor, caller, key: headers['Idempotency-Key'] };
}

async function identifyGuest(
  c: RequestContext,
  club: string | undefined,
): Promise<Omit<Identity, 'key'> | undefined> {
  const guest = await findGuest(c.var.engine, tokenOf(c), club);
  if (!guest) return undefined;
  const { role, ...who } = guest;
  if (club === undefined) {
    return { actor: { ...who, room: LOBBY }, caller: { kind: 'guest', isManager: false } };
  }
  requireClubs(c.env);
  if (!isMember(role)) throw new Problem('not-a-member', 'You are not a member of that club.');
  const caller = { kind: 'guest', isManager: manages(role) } as const;
  return { actor: { ...who, room: roomOfClub(club) }, caller };
}

async function identifySignIn(c: RequestContext): Promise<Omit<Identity, 'key'> | undefined> {
  const signIn = await findSignIn(c.var.engine, tokenOf(c));
  if (!signIn) return undefined;
  const { room, player, isManager } = signIn;
  return { actor: { room, player }, caller: { kind: 'sign-in', isManager } };
}

async function identityOf(c: RequestContext): Promise<Identity> {
  if (await holdsServiceKey(c)) return identifyService(c);
  await countGuestRequest(c);
  const club = c.req.header('Parlor-Club');
  const found = (await identifyGuest(c, club)) ?? (await identifySignIn(c));
  if (!found) {
    await countBadToken(c);
    throw new Problem('unauthorized', 'This needs a valid key, sent as a Bearer token.');
  }
  return { ...found, key: parseInput(BrowserHeaders, headersOf(c))['Idempotency-Key'] };
}

async function fingerprintOf(c: RequestContext): Promise<string> {
  const { pathname, search } = new URL(c.req.url);
  return sha256(`${c.req.method} ${pathname}${search} ${await sha256(await bodyBytes(c))}`);
}

/** Turns a request into the `Action` that the engine takes. */
export const identify = createMiddleware<Env>(async (c, next) => {
  const { actor, key, caller } = await identityOf(c);
  if (caller.kind !== 'guest' && c.req.header('Parlor-Club') !== undefined) {
    throw new Problem('not-yours', 'Only a guest can act in a club.');
  }
  const fingerprint = isLook(c) ? undefined : () => fingerprintOf(c);
  const knownPlayersOnly = caller.kind !== 'service-key';
  c.set('action', { engine: c.var.engine, actor, key, fingerprint, knownPlayersOnly });
  c.set('caller', caller);
  await next();
});

import type { RateLimit } from '@cloudflare/workers-types';
import { createMiddleware } from 'hono/factory';
import { Problem } from '../engine/problem.ts';
import type { Env, RequestContext } from './env.ts';
import { holdsServiceKey } from './identify.ts';

const isOff = (c: RequestContext): boolean => c.env.PARLOR_RATE_LIMIT === 'off';

async function count(limit: RateLimit, key: string): Promise<void> {
  const { success } = await limit.limit({ key });
  if (!success) {
    throw new Problem('too-fast', 'That is a lot of requests. Wait a minute, then go on.');
  }
}

/** One IPv6 customer has a whole /64 of addresses, so only its first four groups count. */
function addressOf(c: RequestContext): string {
  const address = c.req.header('CF-Connecting-IP') ?? '';
  if (!address.includes(':')) return address;
  const [beforeGap = ''] = address.split('::');
  return beforeGap.split(':').slice(0, 4).join(':');
}

async function countPublic(c: RequestContext): Promise<void> {
  // All of the bot's players come from one address, so they are counted one by one.
  const player = c.req.header('Parlor-Player');
  if (player && (await holdsServiceKey(c))) await count(c.env.PLAYER_LIMIT, player);
  else await count(c.env.PUBLIC_LIMIT, addressOf(c));
}

export const limitByAddress = createMiddleware<Env>(async (c, next) => {
  if (!isOff(c)) await countPublic(c);
  await next();
});

export const limitByPlayer = createMiddleware<Env>(async (c, next) => {
  if (!isOff(c)) await count(c.env.PLAYER_LIMIT, c.var.action.actor.player);
  await next();
});

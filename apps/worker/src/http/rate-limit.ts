import type { RateLimit } from '@cloudflare/workers-types';
import { createMiddleware } from 'hono/factory';
import { holdsServiceKey } from './caller.ts';
import type { Call, Env } from './env.ts';
import { Problem } from './problem.ts';

const isOff = (c: Call): boolean => c.env.PARLOR_RATE_LIMIT === 'off';

async function count(limit: RateLimit, key: string): Promise<void> {
  if (!(await limit.limit({ key })).success)
    throw new Problem('too-fast', 'That is a lot of requests. Wait a minute, then go on.');
}

/** One IPv6 customer has a whole /64 of addresses. */
function addressOf(c: Call): string {
  const address = c.req.header('CF-Connecting-IP') ?? '';
  return address.includes(':')
    ? (address.split('::')[0] ?? '').split(':').slice(0, 4).join(':')
    : address;
}

export const limitByAddress = createMiddleware<Env>(async (c, next) => {
  if (!isOff(c)) {
    // All of the bot's players come from one address, so they are counted one by one.
    const player = c.req.header('Parlor-Player');
    await (player && holdsServiceKey(c)
      ? count(c.env.PLAYER_LIMIT, player)
      : count(c.env.PUBLIC_LIMIT, addressOf(c)));
  }
  await next();
});

export const limitByPlayer = createMiddleware<Env>(async (c, next) => {
  if (!isOff(c)) await count(c.env.PLAYER_LIMIT, c.var.caller.player);
  await next();
});

import { createMiddleware } from 'hono/factory';
import { routePath } from 'hono/route';
import type { Env } from './env.ts';
import { log, safeMessage } from './log.ts';
import { Problem } from './problem.ts';

// Any origin may call anything: there are no cookies, so a page gains nothing that it did not bring.
const PREFLIGHT = {
  'Access-Control-Allow-Origin': '*',
  'Access-Control-Allow-Methods': 'GET, POST, PUT, PATCH, DELETE',
  // The wildcard covers every header but Authorization.
  'Access-Control-Allow-Headers':
    'Authorization, Content-Type, Idempotency-Key, Parlor-Player, Parlor-Room, Parlor-Name, *',
  'Access-Control-Max-Age': '86400',
};

/** Gives every answer its CORS headers and request id, and logs all but the public requests that succeed. */
export const everyAnswer = createMiddleware<Env>(async (c, next) => {
  if (c.req.method === 'OPTIONS') return new Response(null, { status: 204, headers: PREFLIGHT });
  const started = Date.now();
  await next();

  const { headers, status } = c.res;
  const requestId = crypto.randomUUID();
  headers.set('Access-Control-Allow-Origin', '*');
  headers.set('Access-Control-Expose-Headers', '*');
  headers.set('X-Content-Type-Options', 'nosniff');
  headers.set('X-Request-Id', requestId);
  if (status >= 400 || c.get('caller')) {
    const { error } = c;
    const cause =
      error instanceof Problem
        ? { code: error.code }
        : status >= 500
          ? { error: safeMessage(error) }
          : {};
    // The route's pattern, since a real path can hold a picture's token.
    log({
      requestId,
      method: c.req.method,
      route: routePath(c),
      status,
      ms: Date.now() - started,
      ...cause,
    });
  }
  return undefined;
});

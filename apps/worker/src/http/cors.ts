import { createMiddleware } from 'hono/factory';

const PREFLIGHT = {
  'Access-Control-Allow-Origin': '*',
  'Access-Control-Allow-Methods': 'GET, POST, PUT, PATCH, DELETE',
  // The wildcard covers every header but Authorization.
  'Access-Control-Allow-Headers':
    'Authorization, Content-Type, Idempotency-Key, Parlor-Player, Parlor-Room, Parlor-Name, *',
  'Access-Control-Max-Age': '86400',
};

/** Any origin may call anything: there are no cookies, so a page gains nothing that it did not bring. */
export const anyOrigin = createMiddleware(async (c, next) => {
  if (c.req.method === 'OPTIONS') return new Response(null, { status: 204, headers: PREFLIGHT });
  await next();
  c.res.headers.set('Access-Control-Allow-Origin', '*');
  c.res.headers.set('Access-Control-Expose-Headers', '*');
  c.res.headers.set('X-Content-Type-Options', 'nosniff');
  return undefined;
});

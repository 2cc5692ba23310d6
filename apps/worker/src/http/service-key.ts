import { timingSafeEqual } from 'hono/utils/buffer';
import type { RequestContext } from './env.ts';

const BEARER = /^Bearer +(?<token>\S+)$/i;

export function tokenOf(c: RequestContext): string {
  return BEARER.exec(c.req.header('Authorization') ?? '')?.groups?.token ?? '';
}

/** A Worker with no key accepts none. */
export async function holdsServiceKey(c: RequestContext): Promise<boolean> {
  const key = c.env.PARLOR_SERVICE_KEY?.trim();
  // Hono compares every character anyway. Its hashing would only hide the key's length, at a cost
  // to each request.
  return key ? timingSafeEqual(tokenOf(c), key, (text: string) => text) : false;
}

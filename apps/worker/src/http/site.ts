import type { RequestContext } from './env.ts';

/** The address that links to the pages start with. It has no slash at its end. */
export function siteOf({ env, req }: RequestContext): string {
  const given = env.PARLOR_PUBLIC_URL?.trim().replace(/\/+$/, '');
  return given || new URL(req.url).origin;
}

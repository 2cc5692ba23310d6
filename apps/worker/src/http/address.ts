import type { RequestContext } from './env.ts';

const IPV6_GROUPS = 8;
/** One IPv6 customer has a whole /64 of addresses, so only this many groups count. */
const NETWORK_GROUPS = 4;

/** The network that a request came from. It is for counting, and never for the log. */
export function addressOf(c: RequestContext): string {
  const address = c.req.header('CF-Connecting-IP') ?? '';
  const isIpv4 = address.includes('.') || !address.includes(':');
  if (isIpv4) return address;
  const [before = [], after = []] = address
    .split('::')
    .map((part) => part.split(':').filter((group) => group !== ''));
  const gap = Array(Math.max(0, IPV6_GROUPS - before.length - after.length)).fill('0');
  return [...before, ...gap, ...after].slice(0, NETWORK_GROUPS).join(':');
}

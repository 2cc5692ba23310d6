import { Front } from '../front/front.ts';
import { LOOPBACK, localUrlOf, sharedUrlsOf } from '../network.ts';
import type { Settings } from '../settings.ts';
import { listen } from './listen.ts';

export interface OpenFront {
  readonly front: Front;
  /** Its address on this machine. */
  readonly url: string;
  /** Its addresses for others, the likeliest first. */
  readonly sharedUrls: readonly string[];
}

/**
 * Miniflare serves alone, which is faster, only while no other machine is meant to reach it. A
 * public address or Discord's key means that a tunnel or a proxy leads here.
 */
export function needsFront({ host, publicUrl, publicKey }: Settings): boolean {
  return host !== LOOPBACK || publicUrl !== undefined || publicKey !== undefined;
}

export async function openFront({ host, port, publicUrl }: Settings): Promise<OpenFront> {
  const front = new Front();
  const givenPort = await listen(front.server, host, port);
  const sharedUrls = publicUrl ? [publicUrl] : sharedUrlsOf(host, givenPort);
  return { front, url: localUrlOf(host, givenPort), sharedUrls };
}

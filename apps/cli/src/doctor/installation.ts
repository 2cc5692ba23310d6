import { type ApplicationFacts, INTERACTIONS_PATH } from '@parlor/bot/application';
import { localUrl, type Settings } from '../settings.ts';

/** The Parlor that the doctor looks at. */
export interface Installation {
  /**
   * `local` is this machine's `parlor serve`. `worker` is an API elsewhere that has the bot in it,
   * and `remote` is one that does not.
   */
  readonly kind: 'local' | 'worker' | 'remote';
  readonly url: string;
}

/** The address of the Parlor that an endpoint belongs to, if it is one of Parlor's. */
export function parlorBehind(endpoint: string | null | undefined): string | undefined {
  if (!endpoint?.endsWith(INTERACTIONS_PATH)) return undefined;
  return endpoint.slice(0, -INTERACTIONS_PATH.length);
}

export function findInstallation(
  settings: Settings,
  facts: ApplicationFacts | undefined,
): Installation {
  const { apiUrl, publicKey } = settings;
  const worker = parlorBehind(facts?.endpoint);
  if (apiUrl) return { kind: apiUrl === worker ? 'worker' : 'remote', url: apiUrl };
  // With a public key here, the endpoint is a way in to this machine.
  if (worker && !publicKey) return { kind: 'worker', url: worker };
  return { kind: 'local', url: localUrl(settings) };
}

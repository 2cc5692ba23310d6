import { type Api, connect, type RetryPolicy } from '@parlor/client';
import type { Interaction, Press } from './interaction.ts';
import type { ApiAccess } from './platform.ts';

export const RETRY_POLICY: RetryPolicy = { timeout: 8000, pauses: [250, 1000, 2500] };

/** A client with the service key, and with any more headers that say who acts. */
export function apiWith(
  { apiUrl, serviceKey, fetch }: ApiAccess,
  identity: Record<string, string>,
  retryPolicy = RETRY_POLICY,
): Api {
  const headers = { Authorization: `Bearer ${serviceKey}`, ...identity };
  return connect({ url: apiUrl, headers, retryPolicy, fetch });
}

/** A client that acts as the interaction's player, in its room. */
export function apiFor(
  access: ApiAccess,
  interaction: Interaction | Press,
  retryPolicy = RETRY_POLICY,
  key = interaction.id,
): Api {
  const pressed = 'message' in interaction ? interaction.message : undefined;
  const identity = {
    'Parlor-Player': interaction.user.id,
    'Parlor-Room': interaction.server ?? 'direct',
    'Parlor-Name': encodeURIComponent(interaction.name.replace(/\p{Cs}/gu, '')),
    'Idempotency-Key': key,
    // The API then knows that this message needs no word of the move.
    ...(pressed && { 'Parlor-Message': pressed.id }),
  };
  return apiWith(access, identity, retryPolicy);
}

import { type Api, connect, type RetryPolicy } from '@parlor/client';
import type { Interaction } from 'discord.js';

export interface ApiAccess {
  readonly apiUrl: string;
  readonly serviceKey: string;
}

export const RETRY_POLICY: RetryPolicy = { timeout: 8000, pauses: [250, 1000, 2500] };

function nameOf({ member, user }: Interaction): string {
  if (!member) return user.displayName;
  // discord.js gives the member of an uncached server in Discord's raw form.
  const nickname = 'nickname' in member ? member.nickname : member.nick;
  return nickname ?? user.displayName;
}

/** A client that acts as the interaction's player, in its room. */
export function apiFor(
  access: ApiAccess,
  interaction: Interaction,
  retryPolicy = RETRY_POLICY,
  key = interaction.id,
): Api {
  const headers = {
    Authorization: `Bearer ${access.serviceKey}`,
    'Parlor-Player': interaction.user.id,
    'Parlor-Room': interaction.guildId ?? 'direct',
    'Parlor-Name': encodeURIComponent(nameOf(interaction).replace(/\p{Cs}/gu, '')),
    'Idempotency-Key': key,
  };
  return connect({ url: access.apiUrl, headers, retryPolicy });
}

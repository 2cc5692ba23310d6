import { LiveSocket, socketUrl } from '@parlor/client';
import { WebSocket } from 'undici';
import type { ApiAccess } from '../discord/platform.ts';

/** Calls `catchUp` whenever a message may have fallen behind its game. */
export function listenForNews(
  { apiUrl, serviceKey }: ApiAccess,
  catchUp: () => void,
): { close(): void } {
  const url = socketUrl(apiUrl, '/v1/posts/live');
  const headers = { Authorization: `Bearer ${serviceKey}` };
  return new LiveSocket(() => new WebSocket(url, { headers }), {
    onOpen: catchUp,
    onNews: catchUp,
  });
}

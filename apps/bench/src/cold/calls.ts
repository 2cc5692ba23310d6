import { SERVICE_KEY, type TestParlor, type TestPlayer } from '@parlor/worker/testing';
import type { Call } from './isolates.ts';

const HOUR_MS = 3_600_000;

export function anyone(method: string, path: string, body?: object | string): Call {
  if (typeof body !== 'object') return { method, path, body };
  const headers = { 'Content-Type': 'application/json' };
  return { method, path, headers, body: JSON.stringify(body) };
}

export function by(player: TestPlayer, method: string, path: string, body?: object | string): Call {
  const call = anyone(method, path, body);
  const identity = {
    Authorization: `Bearer ${SERVICE_KEY}`,
    'Parlor-Player': player.id,
    'Parlor-Room': player.room,
    'Parlor-Name': player.id,
    'Idempotency-Key': crypto.randomUUID(),
  };
  return { ...call, headers: { ...call.headers, ...identity } };
}

/** Starts a game, and gives its id. */
export async function started(player: TestPlayer, path: string, body: object): Promise<string> {
  const answer = await player.post<{ id: string }>(path, body);
  if (answer.status !== 200) throw new Error(answer.text);
  return answer.body.id;
}

/** Gives a party's question an hour, so that it is still open when its call is sent. */
export async function extendDeadline(parlor: TestParlor, party: string): Promise<void> {
  await parlor.sql(
    "UPDATE games SET state = json_set(state, '$.deadline', ?1), wake_at = ?1 WHERE id = ?2",
    Date.now() + HOUR_MS,
    party,
  );
}

import { type Api, type ApiProblem, connect, isProblem } from '@parlor/client';

const RETRY_POLICY = { timeout: 10_000, pauses: [500] };
/** A workbook of several megabytes takes a while to leave a phone. */
const FILE_RETRY_POLICY = { ...RETRY_POLICY, timeout: 60_000 };
const TOKEN = 'parlor-guest';
const MOODS = ['Lucky', 'Bold', 'Jolly', 'Swift', 'Sly', 'Dapper', 'Merry', 'Plucky'];
const ANIMALS = ['Otter', 'Fox', 'Heron', 'Badger', 'Lynx', 'Robin', 'Panda', 'Moose'];

export const publicApi = connect({ url: location.origin, headers: {}, retryPolicy: RETRY_POLICY });
export const fileApi = connect({
  url: location.origin,
  headers: {},
  retryPolicy: FILE_RETRY_POLICY,
});

export function isWorthRetrying(problem: ApiProblem): boolean {
  return problem.transient || problem.code === 'too-fast';
}

export function randomHex(): string {
  return [...crypto.getRandomValues(new Uint8Array(16))]
    .map((byte) => byte.toString(16).padStart(2, '0'))
    .join('');
}

/** Where a browser forbids storage, a guest lasts as long as the page. */
function openStorage(): Pick<Storage, 'getItem' | 'setItem' | 'removeItem'> {
  try {
    return localStorage;
  } catch {
    const kept = new Map<string, string>();
    return {
      getItem: (key) => kept.get(key) ?? null,
      setItem: (key, value) => kept.set(key, value),
      removeItem: (key) => kept.delete(key),
    };
  }
}

const storage = openStorage();

export const forgetGuest = (): void => storage.removeItem(TOKEN);

/** This browser's guest, who is made the first time that one is needed. */
export async function guestToken(): Promise<string> {
  const known = storage.getItem(TOKEN);
  if (known) return known;
  const name = [MOODS, ANIMALS]
    .map((words) => words[Math.floor(Math.random() * words.length)])
    .join(' ');
  const { token } = await publicApi.newGuest(name);
  storage.setItem(TOKEN, token);
  return token;
}

/**
 * Acts as the guest under one idempotency key. A token that the server has forgotten is replaced,
 * once.
 */
export async function asGuest<Value>(
  key: string,
  act: (api: Api) => Promise<Value>,
  mayReplaceToken = true,
): Promise<Value> {
  const headers = { Authorization: `Bearer ${await guestToken()}`, 'Idempotency-Key': key };
  try {
    return await act(connect({ url: location.origin, headers, retryPolicy: RETRY_POLICY }));
  } catch (error) {
    if (!isProblem(error, 'unauthorized')) throw error;
    if (!mayReplaceToken) throw error;
    forgetGuest();
    return asGuest(key, act, false);
  }
}

import { type Answer, type Api, isProblem } from '@parlor/client';
import { connectWith, publicApi } from './api.ts';
import { rememberClubs } from './rooms.ts';
import { storage } from './storage.ts';

// This browser's guest, who plays in the lobby and in clubs.

const TOKEN = 'parlor-guest';
const MOODS = ['Lucky', 'Bold', 'Jolly', 'Swift', 'Sly', 'Dapper', 'Merry', 'Plucky'];
const ANIMALS = ['Otter', 'Fox', 'Heron', 'Badger', 'Lynx', 'Robin', 'Panda', 'Moose'];

let arriving: Promise<string> | undefined;

export const knownGuestToken = (): string | null => storage.getItem(TOKEN);

export const keepGuestToken = (token: string): void => storage.setItem(TOKEN, token);

export function forgetGuest(): void {
  storage.removeItem(TOKEN);
  rememberClubs([]);
}

function anyName(): string {
  return [MOODS, ANIMALS].map((words) => words[Math.floor(Math.random() * words.length)]).join(' ');
}

async function makeGuest(name: string): Promise<string> {
  const { token } = await publicApi.newGuest(name);
  // Another tab may have made one meanwhile, and be playing as it.
  const kept = knownGuestToken() ?? token;
  keepGuestToken(kept);
  return kept;
}

/** The guest is made the first time that one is needed. */
export async function guestToken(name = anyName()): Promise<string> {
  const known = knownGuestToken();
  if (known) return known;
  arriving ??= makeGuest(name).finally(() => {
    arriving = undefined;
  });
  return arriving;
}

export const apiWithToken = (token: string, headers: Record<string, string> = {}): Api =>
  connectWith({ Authorization: `Bearer ${token}`, ...headers });

/** Looks as the guest, outside any club, if there is one. It never makes a guest. */
export async function asKnownGuest<Value>(
  look: (api: Api) => Promise<Value>,
): Promise<Value | undefined> {
  const token = knownGuestToken();
  if (!token) return undefined;
  try {
    return await look(apiWithToken(token));
  } catch (error) {
    if (isProblem(error, 'unauthorized')) return undefined;
    throw error;
  }
}

/** Who the guest is now. One who was signed out or erased elsewhere is forgotten. */
export async function checkGuest(): Promise<Answer<'caller'> | undefined> {
  const token = knownGuestToken();
  const guest = await asKnownGuest((api) => api.caller());
  // Another tab may have signed in meanwhile.
  const hasEnded = token !== null && !guest && knownGuestToken() === token;
  if (hasEnded) forgetGuest();
  return guest;
}

/**
 * Acts as the guest, outside any club, under one idempotency key. If the server no longer knows
 * their token, it leaves for the page that says so, rather than go on as somebody new.
 */
export async function asGuest<Value>(
  key: string,
  act: (api: Api) => Promise<Value>,
  name?: string,
): Promise<Value> {
  try {
    return await act(apiWithToken(await guestToken(name), { 'Idempotency-Key': key }));
  } catch (error) {
    if (isProblem(error, 'unauthorized')) location.replace('/rooms');
    throw error;
  }
}

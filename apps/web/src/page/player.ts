import { type Api, isProblem } from '@parlor/client';
import { connectWith, publicApi } from './api.ts';
import { storage } from './storage.ts';

const TOKEN = 'parlor-guest';
const MOODS = ['Lucky', 'Bold', 'Jolly', 'Swift', 'Sly', 'Dapper', 'Merry', 'Plucky'];
const ANIMALS = ['Otter', 'Fox', 'Heron', 'Badger', 'Lynx', 'Robin', 'Panda', 'Moose'];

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

/** Looks as this browser's player, if it has one. It never makes a guest. */
export async function asKnownPlayer<Value>(
  look: (api: Api) => Promise<Value>,
): Promise<Value | undefined> {
  const token = storage.getItem(TOKEN);
  if (!token) return undefined;
  try {
    return await look(connectWith({ Authorization: `Bearer ${token}` }));
  } catch (error) {
    if (isProblem(error, 'unauthorized')) return undefined;
    throw error;
  }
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
    return await act(connectWith(headers));
  } catch (error) {
    if (!isProblem(error, 'unauthorized')) throw error;
    if (!mayReplaceToken) throw error;
    forgetGuest();
    return asGuest(key, act, false);
  }
}

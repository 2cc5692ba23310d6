import { type Api, ApiProblem, isProblem } from '@parlor/client';
import { apiWithToken, asGuest, asKnownGuest, knownGuestToken } from './guest.ts';
import { clubIdOf, forgetRoom, isInLobby, ROOM_KEY, stayInRoom, thisRoom } from './rooms.ts';
import { noteWanted } from './wanted.ts';

// Acting in the room that this page is in: as the guest, or in a Discord server by its sign-in.

/** Leaves for the page that explains how to get in, and comes back here once that is done. */
function lockOut(): never {
  forgetRoom(ROOM_KEY);
  noteWanted();
  location.replace(`/rooms?locked=${ROOM_KEY}`);
  throw new ApiProblem({ code: 'not-a-member', detail: 'This browser is not in that room.' });
}

async function asMember<Value>(
  headers: Record<string, string>,
  act: (api: Api) => Promise<Value>,
): Promise<Value> {
  const club = clubIdOf(ROOM_KEY);
  const token = club === undefined ? thisRoom()?.token : knownGuestToken();
  if (!token) return lockOut();
  try {
    return await act(apiWithToken(token, club ? { ...headers, 'Parlor-Club': club } : headers));
  } catch (error) {
    if (isProblem(error, 'unauthorized') || isProblem(error, 'not-a-member')) return lockOut();
    throw error;
  }
}

/** Acts as the player under one idempotency key. */
export function asPlayer<Value>(key: string, act: (api: Api) => Promise<Value>): Promise<Value> {
  stayInRoom();
  return isInLobby ? asGuest(key, act) : asMember({ 'Idempotency-Key': key }, act);
}

/** Looks as this browser's player, if it has one. It never makes a guest. */
export function asKnownPlayer<Value>(
  look: (api: Api) => Promise<Value>,
): Promise<Value | undefined> {
  stayInRoom();
  return isInLobby ? asKnownGuest(look) : asMember({}, look);
}

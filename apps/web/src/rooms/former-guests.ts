import { apiWithToken, asKnownGuest, keepGuestToken, knownGuestToken } from '../page/guest.ts';
import { tellOtherTabs } from '../page/refresh.ts';
import { rememberClubs } from '../page/rooms.ts';
import { storage } from '../page/storage.ts';

// A guest whom this browser has been is kept when it becomes another, so no wallet is lost.

const FORMER = 'parlor-former-guests';

export interface FormerGuest {
  readonly player: string;
  readonly name: string;
  readonly token: string;
}

export const formerGuests = (): FormerGuest[] => JSON.parse(storage.getItem(FORMER) ?? '[]');

export function forgetFormerGuest(player: string): void {
  storage.setItem(FORMER, JSON.stringify(formerGuests().filter((one) => one.player !== player)));
}

export async function becomeGuest(token: string): Promise<void> {
  const next = await apiWithToken(token).caller();
  const lastToken = knownGuestToken();
  const last = await asKnownGuest((api) => api.caller());
  if (last && lastToken && last.player !== next.player) {
    const former = { player: last.player, name: last.name, token: lastToken };
    storage.setItem(FORMER, JSON.stringify([...formerGuests(), former]));
  }
  forgetFormerGuest(next.player);
  keepGuestToken(token);
  rememberClubs(next.clubs ?? []);
  tellOtherTabs();
}

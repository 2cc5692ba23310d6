import type { Api } from '@parlor/client';
import { asGuest, checkGuest } from '../page/guest.ts';

/** Acts as the guest, who is first made or renamed so that friends see the name that was typed. */
export async function asNamed<Value>(
  key: string,
  name: string,
  act: (api: Api) => Promise<Value>,
): Promise<Value> {
  const guest = await checkGuest();
  if (guest && guest.name !== name) await asGuest(`${key}-name`, (api) => api.rename(name));
  return asGuest(key, act, name);
}

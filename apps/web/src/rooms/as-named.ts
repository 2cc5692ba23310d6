import type { Api } from '@parlor/client';
import { asGuest, forgetGuestIfEnded } from '../page/guest.ts';

/** Acts as the guest, who is first made or renamed so that friends see the name that was typed. */
export async function asNamed<Value>(
  key: string,
  name: string,
  act: (api: Api) => Promise<Value>,
): Promise<Value> {
  async function takeName(api: Api): Promise<void> {
    if ((await api.caller()).name !== name) await api.rename(name);
  }
  await forgetGuestIfEnded();
  await asGuest(`${key}-name`, takeName, name);
  return asGuest(key, act);
}

import { eq } from 'drizzle-orm';
import { newId, newSecret } from '../engine/chance.ts';
import { type Action, type Actor, type Engine, GUEST_ID, isGuest } from '../engine/engine.ts';
import { sha256 } from '../engine/hash.ts';
import { Problem } from '../engine/problem.ts';
import { retrying } from '../engine/retry.ts';
import { readNothing, transact } from '../engine/transact.ts';
import { guests } from './tables.ts';

const TOKEN_START = 'guest_';
export const LOBBY = 'lobby';

export async function createGuest(
  engine: Engine,
  name: string,
): Promise<{ token: string; player: string }> {
  const token = TOKEN_START + newSecret(engine);
  const player = GUEST_ID + newId(engine);
  const guest = { tokenHash: await sha256(token), player, name };
  await retrying(engine, () => engine.db.insert(guests).values(guest).onConflictDoNothing());
  return { token, player };
}

/** The guest whose token this is, if it is one. */
export async function findGuest(engine: Engine, token: string): Promise<Actor | undefined> {
  if (!token.startsWith(TOKEN_START)) return undefined;
  const hash = await sha256(token);
  const [guest] = await retrying(engine, () =>
    engine.db.select().from(guests).where(eq(guests.tokenHash, hash)),
  );
  return guest && { room: LOBBY, player: guest.player, name: guest.name };
}

export function renameGuest(action: Action, name: string): Promise<{ name: string }> {
  if (!isGuest(action.actor)) {
    throw new Problem('not-yours', 'Only a guest has a name to change. Others send Parlor-Name.');
  }
  return transact(action, {
    read: readNothing,
    decide(tx) {
      tx.wallet.name = name;
      tx.write(tx.db.update(guests).set({ name }).where(eq(guests.player, tx.actor.player)));
      return { name };
    },
  });
}

import { and, eq, gt, lte, type SQL } from 'drizzle-orm';
import { type Action, type Actor, type Engine, LOBBY } from '../engine/engine.ts';
import { sha256 } from '../engine/hash.ts';
import { retrying } from '../engine/retry.ts';
import { guests } from '../guests/tables.ts';
import { type SignIn, signInCodes, signIns } from './tables.ts';

// Finding and ending the browsers that are signed in. Ending is safe to repeat, so it has no receipt.

export const SIGN_IN_TOKEN_START = 'web_';

export function isOf(table: typeof signIns | typeof signInCodes, owner: Actor): SQL | undefined {
  return and(eq(table.player, owner.player), eq(table.room, owner.room));
}

export async function findSignIn(
  engine: Engine,
  token: string,
): Promise<(SignIn & { isManager: boolean }) | undefined> {
  if (!token.startsWith(SIGN_IN_TOKEN_START)) return undefined;
  const now = engine.now();
  const isGood = and(eq(signIns.tokenHash, await sha256(token)), gt(signIns.expiresAt, now));
  const [signIn] = await retrying(engine, () => engine.db.select().from(signIns).where(isGood));
  if (!signIn) return undefined;
  return { ...signIn, isManager: signIn.managerUntil !== null && signIn.managerUntil > now };
}

/** Signs out all of a player's browsers in one room, and cancels the links that are not yet used. */
export async function endSignIns({ engine, actor }: Action): Promise<void> {
  const { db } = engine;
  await retrying(engine, () =>
    db.batch([
      db.delete(signIns).where(isOf(signIns, actor)),
      db.delete(signInCodes).where(isOf(signInCodes, actor)),
    ]),
  );
}

/** The code goes too, or the key that spent it could still bring the token back. */
export async function endSignIn({ engine, actor }: Action, token: string): Promise<void> {
  const { db } = engine;
  const hash = await sha256(token);
  await retrying(engine, () =>
    db.batch([
      db.delete(signIns).where(eq(signIns.tokenHash, hash)),
      db.delete(signInCodes).where(and(isOf(signInCodes, actor), eq(signInCodes.spentOn, hash))),
    ]),
  );
}

/** Leaves a guest with this token and no other, and with no links. */
export async function endOtherBrowsers({ engine, actor }: Action, token: string): Promise<void> {
  const { db } = engine;
  const guest = { player: actor.player, room: LOBBY };
  const tokenHash = await sha256(token);
  await retrying(engine, () =>
    db.batch([
      db.update(guests).set({ tokenHash }).where(eq(guests.player, guest.player)),
      db.delete(signIns).where(isOf(signIns, guest)),
      db.delete(signInCodes).where(isOf(signInCodes, guest)),
    ]),
  );
}

export async function forgetOldSignIns(engine: Engine): Promise<void> {
  const { db } = engine;
  const now = engine.now();
  await retrying(engine, () =>
    db.batch([
      db.delete(signIns).where(lte(signIns.expiresAt, now)),
      db.delete(signInCodes).where(lte(signInCodes.expiresAt, now)),
    ]),
  );
}

import { eq } from 'drizzle-orm';
import type { PersonalData } from '../engine/personal-data.ts';
import { signInCodes, signIns } from './tables.ts';

/** They are not exported, since they hold only the hashes of secrets. */
export const signInsData: PersonalData = {
  tables: [signIns, signInCodes],
  erase: (db, _, player) =>
    [signIns, signInCodes].map((table) => db.delete(table).where(eq(table.player, player))),
};

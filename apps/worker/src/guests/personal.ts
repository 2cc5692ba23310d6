import { eq } from 'drizzle-orm';
import type { PersonalData } from '../engine/personal-data.ts';
import { guests } from './tables.ts';

/**
 * A guest's id and name are exported with their wallet, and their token is stored only as a hash.
 */
export const guestData: PersonalData = {
  tables: [guests],
  erase: (db, _, player) => [db.delete(guests).where(eq(guests.player, player))],
};

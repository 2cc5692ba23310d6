import { inArray } from 'drizzle-orm';
import type { PersonalData } from './personal-data.ts';
import { receipts } from './tables.ts';

/** Receipts are not exported, since they only repeat answers that the player has had. */
export const receiptsData: PersonalData = {
  tables: [receipts],
  erase: (db, wallets) => [db.delete(receipts).where(inArray(receipts.wallet, wallets))],
};

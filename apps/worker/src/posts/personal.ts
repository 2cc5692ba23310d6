import { inArray } from 'drizzle-orm';
import type { PersonalData } from '../engine/personal-data.ts';
import { posts } from './tables.ts';

/** Posts are not exported, since they last only as long as a game, and hold a token of Discord's. */
export const postsData: PersonalData = {
  tables: [posts],
  erase: (db, wallets) => [db.delete(posts).where(inArray(posts.wallet, wallets))],
};

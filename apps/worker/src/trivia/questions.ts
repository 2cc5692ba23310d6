import {
  type Asked,
  arrange,
  type BankQuestion,
  drawFromBank,
  drawFromPack,
  nameKey,
  QUESTIONS,
  type Random,
  seededRandom,
} from '@parlor/core/internal';
import { and, eq, inArray } from 'drizzle-orm';
import { walletIdOf } from '../books/account.ts';
import { newId, newSecret } from '../books/crypto.ts';
import type { Database } from '../books/database.ts';
import type { Draft } from '../books/draft.ts';
import { packQuestions, packs, seen } from '../books/schema.ts';
import { keptAssets } from '../http/assets.ts';
import type { Caller } from '../http/caller.ts';
import type { Call } from '../http/env.ts';
import { Problem } from '../http/problem.ts';

const BANK = 'bank';
const loadBank = keptAssets(
  async (response): Promise<BankQuestion[]> => JSON.parse(await response.text()),
);

type Pack = typeof packs.$inferSelect;
type Seen = typeof seen.$inferSelect;

export const isPack = (room: string, name: string) =>
  and(eq(packs.room, room), eq(packs.key, nameKey(name)));

export function readSources(db: Database, caller: Caller, pack: string | undefined) {
  const packId = db
    .select({ id: packs.id })
    .from(packs)
    .where(isPack(caller.room, pack ?? ''));
  const seenOf = (source: string | typeof packId) =>
    db
      .select()
      .from(seen)
      .where(and(eq(seen.wallet, walletIdOf(caller)), eq(seen.source, source)));
  return [
    seenOf(BANK),
    seenOf(packId),
    db
      .select()
      .from(packs)
      .where(isPack(caller.room, pack ?? '')),
  ] as const;
}

function remember(draft: Draft, source: string, questions: string[]): void {
  const row = { wallet: draft.wallet.id, source, questions };
  draft.write(
    draft.db
      .insert(seen)
      .values(row)
      .onConflictDoUpdate({ target: [seen.wallet, seen.source], set: { questions } }),
  );
}

/** Only the questions that were drawn are read, which takes a second trip but spares parsing a whole pack. */
async function fromPack(draft: Draft, pack: Pack, before: Seen | undefined, random: Random) {
  const { drawn, seen } = drawFromPack(pack.size, before?.questions ?? [], random);
  const isDrawn = and(
    eq(packQuestions.pack, pack.id),
    inArray(packQuestions.number, drawn.map(Number)),
  );
  const rows = await draft.db.select().from(packQuestions).where(isDrawn);
  if (rows.length < drawn.length)
    throw new Problem('busy', 'That pack has just been changed. Try again.');
  remember(draft, pack.id, seen);
  return rows.map(({ question }) => ({ ...question, subject: pack.name }));
}

interface Sources {
  readonly bankSeen: Seen | undefined;
  readonly packSeen: Seen | undefined;
  readonly pack: Pack | undefined;
}

/** A show's five questions, which the player is noted to have seen. */
export async function drawQuestions(
  c: Call,
  draft: Draft,
  show: string,
  { bankSeen, packSeen, pack }: Sources,
): Promise<Asked[]> {
  const random = seededRandom(newSecret());
  const own = pack ? await fromPack(draft, pack, packSeen, random) : [];
  const bank = await loadBank(c.env, 'trivia/bank.json');
  const { drawn, seen } = drawFromBank(
    bank,
    bankSeen?.questions ?? [],
    random,
    QUESTIONS - own.length,
  );
  remember(draft, BANK, seen);
  return arrange([...own, ...drawn], random, () => `${show}-${newId()}.svg`);
}

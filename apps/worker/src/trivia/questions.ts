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
import { and, eq, inArray, type SQLWrapper, sql } from 'drizzle-orm';
import { builtOnce } from '../db/batch.ts';
import type { Database } from '../db/database.ts';
import { insertInto } from '../db/writes.ts';
import { keptAssets } from '../engine/assets.ts';
import { newId, newSecret } from '../engine/chance.ts';
import type { Actor } from '../engine/engine.ts';
import { Problem } from '../engine/problem.ts';
import type { Transaction } from '../engine/transaction.ts';
import { OWNERS_WALLET_ID, ownerValues } from '../wallet/owner.ts';
import { packQuestions, packs, seen } from './tables.ts';

const BANK = 'bank';
const loadBank = keptAssets(
  async (response): Promise<BankQuestion[]> => JSON.parse(await response.text()),
);

type Pack = typeof packs.$inferSelect;
type Seen = typeof seen.$inferSelect;

export const isPack = (room: string, name: string) =>
  and(eq(packs.room, room), eq(packs.key, nameKey(name)));

const IS_NAMED_PACK = and(
  eq(packs.room, sql.placeholder('room')),
  eq(packs.key, sql.placeholder('pack')),
);

function selectSeen(db: Database, source: string | SQLWrapper) {
  return db
    .select()
    .from(seen)
    .where(and(eq(seen.wallet, OWNERS_WALLET_ID), eq(seen.source, source)));
}

const selectBankSeen = builtOnce((db) => selectSeen(db, BANK));
const selectPackSeen = builtOnce((db) =>
  selectSeen(db, db.select({ id: packs.id }).from(packs).where(IS_NAMED_PACK)),
);
const selectPack = builtOnce((db) => db.select().from(packs).where(IS_NAMED_PACK));

export function readSources(db: Database, actor: Actor, pack: string | undefined) {
  const values = { ...ownerValues(actor), pack: nameKey(pack ?? '') };
  return [selectBankSeen(db, values), selectPackSeen(db, values), selectPack(db, values)] as const;
}

const saveSeen = insertInto(seen, (insert) =>
  insert.onConflictDoUpdate({
    target: [seen.wallet, seen.source],
    set: { questions: sql`excluded.questions` },
  }),
);

function remember(tx: Transaction, source: string, questions: string[]): void {
  tx.write(saveSeen(tx.db, { wallet: tx.wallet.id, source, questions }));
}

/**
 * Only the questions that were drawn are read, which takes a second trip but spares parsing a whole
 * pack.
 */
async function fromPack(tx: Transaction, pack: Pack, before: Seen | undefined, random: Random) {
  const { drawn, seen } = drawFromPack(pack.size, before?.questions ?? [], random);
  const isDrawn = and(
    eq(packQuestions.pack, pack.id),
    inArray(packQuestions.number, drawn.map(Number)),
  );
  const rows = await tx.db.select().from(packQuestions).where(isDrawn);
  if (rows.length < drawn.length) {
    throw new Problem('busy', 'That pack has just been changed. Try again.');
  }
  remember(tx, pack.id, seen);
  return rows.map(({ question }) => ({ ...question, subject: pack.name }));
}

interface Sources {
  readonly bankSeen: Seen | undefined;
  readonly packSeen: Seen | undefined;
  readonly pack: Pack | undefined;
}

/** A show's five questions, which the player is noted to have seen. */
export async function drawQuestions(
  tx: Transaction,
  show: string,
  { bankSeen, packSeen, pack }: Sources,
): Promise<Asked[]> {
  const bank = await loadBank(tx.engine, 'trivia/bank.json');
  const random = seededRandom(newSecret(tx.engine));
  const own = pack ? await fromPack(tx, pack, packSeen, random) : [];
  const { drawn, seen } = drawFromBank(
    bank,
    bankSeen?.questions ?? [],
    random,
    QUESTIONS - own.length,
  );
  remember(tx, BANK, seen);
  return arrange([...own, ...drawn], random, () => `${show}-${newId(tx.engine)}.svg`);
}

import { LIMITS, nameKey, type Question } from '@parlor/core/internal';
import { type Answers, type Pack as PackFile, readPack } from '@parlor/files';
import { eq } from 'drizzle-orm';
import type { Database } from '../db/database.ts';
import { insertMany } from '../db/many.ts';
import { newId } from '../engine/chance.ts';
import type { Action, Actor } from '../engine/engine.ts';
import { Problem, valueOrThrow } from '../engine/problem.ts';
import { transact } from '../engine/transact.ts';
import type { Transaction } from '../engine/transaction.ts';
import { loadMemory, remember } from '../files/memory.ts';
import { isPack } from './questions.ts';
import { packQuestions, packs } from './tables.ts';

type Pack = typeof packs.$inferSelect;

interface PackView {
  name: string;
  questions: number;
}

interface SentPack {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly answers: Answers;
  /** Whether only to say what would be saved. */
  readonly preview: boolean;
}

const SAMPLE_QUESTIONS = 3;

const viewPack = ({ name, size }: Pack): PackView => ({ name, questions: size });
const findPack = (stored: readonly Pack[], name: string): Pack | undefined =>
  stored.find(({ key }) => key === nameKey(name));

function readPacks(db: Database, { room }: Actor) {
  return [db.select().from(packs).where(eq(packs.room, room))] as const;
}

function drop(tx: Transaction, { id, room, name }: Pack): void {
  tx.write(
    tx.db.delete(packQuestions).where(eq(packQuestions.pack, id)),
    tx.db.delete(packs).where(isPack(room, name)),
  );
}

function store(tx: Transaction, name: string, questions: readonly Question[]): void {
  const pack = {
    room: tx.actor.room,
    key: nameKey(name),
    name,
    id: newId(tx.engine),
    size: questions.length,
  };
  const rows = questions.map((question, number) => ({ pack: pack.id, number, question }));
  tx.write(tx.db.insert(packs).values(pack), ...insertMany(tx.db, packQuestions, rows));
}

function savePack(
  action: Action,
  { name, preview }: SentPack,
  file: PackFile,
): Promise<PackView & { replaced: boolean }> {
  return transact(action, {
    readOnly: preview,
    read: readPacks,
    decide(tx, [stored]) {
      const old = findPack(stored, name);
      if (!old && stored.length >= LIMITS.packs) {
        throw new Problem('too-big', `A room holds ${LIMITS.packs} packs. Remove one first.`);
      }
      const answer = { name, questions: file.questions.length, replaced: old !== undefined };
      if (preview) return answer;

      tx.claimRoom();
      if (old) drop(tx, old);
      store(tx, name, file.questions);
      remember(tx, 'pack', file.toRemember);
      return answer;
    },
  });
}

/** Reads a file of questions, and saves them in place of any pack of that name. */
export async function importPack(action: Action, sent: SentPack) {
  const { recall } = await loadMemory(action, 'pack');
  const file = valueOrThrow(readPack(sent.bytes, { recall, answers: sent.answers }));
  const saved = await savePack(action, sent, file);
  // These can be longer than a receipt may be, so they are made afresh for a repeated request.
  const skipped = file.skipped.slice(0, LIMITS.packQuestions);
  return {
    ...saved,
    skipped,
    sample: file.questions.slice(0, SAMPLE_QUESTIONS),
    reading: file.reading,
  };
}

export function listPacks(action: Action): Promise<PackView[]> {
  return transact(action, { read: readPacks, decide: (_, [stored]) => stored.map(viewPack) });
}

export function removePack(action: Action, name: string): Promise<PackView> {
  return transact(action, {
    read: readPacks,
    decide(tx, [stored]) {
      const pack = findPack(stored, name);
      if (!pack) throw new Problem('not-found', 'There is no pack of that name here.');
      tx.claimRoom();
      drop(tx, pack);
      return viewPack(pack);
    },
  });
}

import { sql } from 'drizzle-orm';
import type { BatchResponse } from 'drizzle-orm/batch';
import type { Caller } from '../http/caller.ts';
import type { Call } from '../http/env.ts';
import { bodyBytes } from '../http/input.ts';
import { Problem } from '../http/problem.ts';
import { isWalletOf } from './account.ts';
import { newId, sha256 } from './crypto.ts';
import { connect, type Database, type Read, retrying } from './database.ts';
import { Draft } from './draft.ts';
import { rowOf } from './reads.ts';
import { receipts, rooms, wallets } from './schema.ts';
import { commit, insertInto } from './writes.ts';

interface Work<Reads extends readonly Read[], Answer> {
  /** For a look that changes nothing, whatever the request's method. It keeps no receipt. */
  readonly readOnly?: boolean;
  /** What to read along with the wallet, the room's settings and the idempotency key. */
  read(db: Database, caller: Caller): Reads;
  /** Adds its changes to the draft and returns the answer, or throws a Problem, and nothing is written. */
  decide(draft: Draft, rows: BatchResponse<Reads>): Answer | Promise<Answer>;
}

const insertReceipt = insertInto(receipts);

export const readNothing = (): [] => [];

const [receiptWhere, walletWhere, roomWhere] = [rowOf(receipts), rowOf(wallets), rowOf(rooms)];

/** What every request needs. */
function selectStanding(db: Database, caller: Caller, key: string) {
  const isCallers = isWalletOf(caller);
  const receipt = receiptWhere(
    sql`wallet = (SELECT id FROM wallets WHERE ${isCallers}) AND "receipts"."key" = ${key}`,
  );
  return db
    .select({ receipt, wallet: walletWhere(isCallers), room: roomWhere(sql`id = ${caller.room}`) })
    .from(sql`(SELECT 1)`);
}

async function fingerprintOf(c: Call): Promise<string> {
  const { pathname, search } = new URL(c.req.url);
  return sha256(`${c.req.method} ${pathname}${search} ${await sha256(await bodyBytes(c))}`);
}

/**
 * The one way in which a player's request reads and changes the books: an attempt reads once, decides, and
 * writes once. A request that changes something is answered once per idempotency key. Without a key it gets one
 * here, because a write whose acknowledgement was lost must not be made again by our own retry.
 */
export async function transact<const Reads extends readonly Read[], Answer>(
  c: Call,
  work: Work<Reads, Answer>,
): Promise<Answer> {
  const db = connect(c.env.DB);
  const { caller } = c.var;
  const changing = !work.readOnly && c.req.method !== 'GET' && c.req.method !== 'HEAD';
  const key = (changing && caller.key) || newId();
  const fingerprint = changing ? await fingerprintOf(c) : '';

  return retrying(async () => {
    const [[found], ...rows] = await db.batch([
      selectStanding(db, caller, key),
      ...work.read(db, caller),
    ]);
    const { receipt, room, wallet } = found ?? {};
    if (receipt) {
      if (receipt.fingerprint === fingerprint) return JSON.parse(receipt.answer);
      throw new Problem(
        'key-reused',
        'That Idempotency-Key was already used for a different request.',
      );
    }

    const draft = new Draft(db, caller, room ?? undefined, wallet ?? undefined);
    const answer = await work.decide(draft, rows);
    if (changing) {
      const kept = {
        wallet: draft.receiptWallet,
        key,
        fingerprint,
        answer: JSON.stringify(answer),
        at: draft.now,
      };
      draft.write(insertReceipt(db, kept));
    }
    if (draft.changed && !work.readOnly) await commit(db, draft.statements());
    return answer;
  });
}

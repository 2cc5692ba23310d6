import { type SQL, sql } from 'drizzle-orm';
import type { BatchResponse } from 'drizzle-orm/batch';
import type { Caller } from '../http/caller.ts';
import type { Call } from '../http/env.ts';
import { bodyBytes } from '../http/input.ts';
import { Problem } from '../http/problem.ts';
import { isWalletOf } from './account.ts';
import { newId, sha256 } from './crypto.ts';
import { connect, type Database, retrying, type Statement } from './database.ts';
import { Draft } from './draft.ts';
import { type Room, receipts, wallets } from './schema.ts';

type Receipt = Pick<typeof receipts.$inferSelect, 'fingerprint' | 'answer'>;

interface Work<Reads extends readonly Statement[], Answer> {
  /** What to read along with the wallet, the room's settings and the idempotency key. */
  read(db: Database, caller: Caller): Reads;
  /** Adds its changes to the draft and returns the answer, or throws a Problem, and nothing is written. */
  decide(draft: Draft, rows: BatchResponse<Reads>): Answer | Promise<Answer>;
}

export const readNothing = (): [] => [];

const asJson = <Row>(query: SQL): SQL<Row | null> => query.mapWith((json): Row | null => JSON.parse(json));

/** The caller's wallet, room and receipt. Every request needs them, so they share one statement. */
function selectStanding(db: Database, caller: Caller, key: string) {
  const room = sql`(SELECT json_object('id', id, 'settings', json(settings), 'version', version, 'season', season)
    FROM rooms WHERE id = ${caller.room})`;
  const receipt = sql`(SELECT json_object('fingerprint', fingerprint, 'answer', answer)
    FROM receipts WHERE wallet = wallets.id AND "receipts"."key" = ${key})`;
  return db
    .select({
      wallet: wallets,
      room: asJson<Room>(room).as('its_room'),
      receipt: asJson<Receipt>(receipt).as('receipt'),
    })
    .from(sql`(SELECT 1)`)
    .leftJoin(wallets, isWalletOf(caller));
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
export async function transact<const Reads extends readonly Statement[], Answer>(
  c: Call,
  work: Work<Reads, Answer>,
): Promise<Answer> {
  const db = connect(c.env.DB);
  const { caller } = c.var;
  const changing = c.req.method !== 'GET' && c.req.method !== 'HEAD';
  const key = (changing && caller.key) || newId();
  const fingerprint = changing ? await fingerprintOf(c) : '';

  return retrying(async () => {
    const [[found], ...rows] = await db.batch([selectStanding(db, caller, key), ...work.read(db, caller)]);
    const { receipt, room, wallet } = found ?? {};
    if (receipt) {
      if (receipt.fingerprint === fingerprint) return JSON.parse(receipt.answer);
      throw new Problem('key-reused', 'That Idempotency-Key was already used for a different request.');
    }

    const draft = new Draft(db, caller, room ?? undefined, wallet ?? undefined);
    const answer = await work.decide(draft, rows);
    if (changing) {
      const kept = { wallet: draft.receiptWallet, key, fingerprint, answer: JSON.stringify(answer), at: draft.now };
      draft.write(db.insert(receipts).values(kept));
    }
    if (draft.changed) await db.batch(draft.statements());
    return answer;
  });
}

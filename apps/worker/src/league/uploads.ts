import { cleanName, nameKey, shownName } from '@parlor/core/internal';
import type { GamesFile } from '@parlor/files';
import { and, desc, eq, inArray, sql } from 'drizzle-orm';
import type { z } from 'zod';
import type { Database } from '../db/database.ts';
import { inChunks, insertMany } from '../db/many.ts';
import { newId } from '../engine/chance.ts';
import type { Action, Actor } from '../engine/engine.ts';
import { Problem } from '../engine/problem.ts';
import { timeOf } from '../engine/time.ts';
import { transact } from '../engine/transact.ts';
import type { Transaction } from '../engine/transaction.ts';
import { remember } from '../files/memory.ts';
import { type FileGame, gamesOf } from './file-games.ts';
import { checkRoomFor, counting, selectGames } from './games.ts';
import type { UploadReceiptSchema, UploadSchema } from './schemas.ts';
import { bowled, uploads } from './tables.ts';

export interface Upload {
  readonly file: GamesFile;
  readonly name: string;
  readonly digest: string;
  /** For games whose line names nobody. */
  readonly bowler: string | undefined;
  /** Whether its sender has said what some of its columns hold. */
  readonly corrected: boolean;
}

type Receipt = Omit<z.infer<typeof UploadReceiptSchema>, 'reading'>;

/**
 * A receipt must fit one row of the database. Where a file has more remarks, they are made afresh
 * for each answer.
 */
const REMARKS_IN_A_RECEIPT = 200;
const SAMPLE_GAMES = 12;

function selectUploads(db: Database, { room }: Actor) {
  return db.select().from(uploads).where(eq(uploads.room, room)).orderBy(desc(uploads.at));
}

function store(
  tx: Transaction,
  upload: Upload,
  games: readonly FileGame[],
  outdated: readonly string[],
): string {
  const { db, now } = tx;
  const { room } = tx.actor;
  const id = newId(tx.engine);
  tx.claimRoom();
  tx.write(
    db
      .insert(uploads)
      .values({ room, id, name: upload.name, digest: upload.digest, games: games.length, at: now }),
    ...inChunks([...games.map((game) => game.id), ...outdated]).map((ids) =>
      db
        .update(bowled)
        .set({ replacedBy: id })
        .where(and(counting(room), inArray(bowled.id, sql`(SELECT value FROM ${ids})`))),
    ),
    ...insertMany(
      db,
      bowled,
      games.map((game) => ({ ...game, room, upload: id, savedAt: now })),
    ),
  );
  return id;
}

/**
 * The games that an earlier upload read out of the same file, and this one does not. A file that
 * names nobody may now be another bowler's, so that takes nothing from the first unless its columns
 * have been corrected.
 */
function outdatedGames(
  sent: Upload,
  before: readonly { id: string; bowler: string }[],
  games: readonly FileGame[],
): string[] {
  const replacesAll = sent.corrected || sent.file.games.every(({ player }) => player !== undefined);
  const ids = new Set(games.map(({ id }) => id));
  const bowlers = new Set(games.map(({ bowler }) => nameKey(bowler)));
  return before
    .filter(({ id, bowler }) => !ids.has(id) && (replacesAll || bowlers.has(nameKey(bowler))))
    .map(({ id }) => id);
}

/** Saves a file's games, or with `preview` only says what that would do. */
export async function saveUpload(action: Action, sent: Upload, preview: boolean): Promise<Receipt> {
  const receipt = await transact(action, {
    readOnly: preview,
    read: (db, actor) => [selectGames(db, actor), selectUploads(db, actor)],
    decide(tx, [stored, earlier]) {
      const sameFile = earlier.filter(({ digest }) => digest === sent.digest);
      const upload = { ...sent, name: sameFile[0]?.name ?? sent.name };
      const bowler = sent.bowler ?? shownName(tx.wallet.name);
      const { games, remarks } = gamesOf(sent.file.games, upload.name, bowler);

      const before = new Map(stored.map((game) => [game.id, game]));
      const changed = games.filter(({ id, total, sheet, rules }) => {
        const old = before.get(id);
        return old?.total !== total || old.sheet !== sheet || old.rules !== rules;
      });
      const replaced = changed.filter(({ id }) => before.has(id)).length;
      const added = changed.length - replaced;

      const fromSameFile = stored.filter((game) => sameFile.some(({ id }) => id === game.upload));
      const outdated = outdatedGames(sent, fromSameFile, games);
      checkRoomFor(stored.length + added - outdated.length);

      const saves = !preview && changed.length + outdated.length > 0;
      if (!preview) remember(tx, 'bowling', sent.file.toRemember);
      return {
        id: saves ? store(tx, upload, changed, outdated) : null,
        added,
        replaced,
        unchanged: games.length - changed.length,
        removed: outdated.length,
        skipped: sent.file.games.length - games.length,
        remarks: remarks.slice(0, REMARKS_IN_A_RECEIPT),
        sample: games.slice(0, SAMPLE_GAMES).map(({ bowler, date, number, total, sheet }) => ({
          bowler,
          date,
          number,
          total,
          sheet,
        })),
      };
    },
  });
  if (receipt.remarks.length < REMARKS_IN_A_RECEIPT) return receipt;
  const bowler = sent.bowler ?? shownName(action.actor.name);
  return { ...receipt, remarks: gamesOf(sent.file.games, sent.name, bowler).remarks };
}

/** Takes an upload's games out, and puts back those that it replaced. */
export function undoUpload(action: Action, id: string): Promise<{ id: string; games: number }> {
  const { room } = action.actor;
  const isUpload = and(eq(uploads.room, room), eq(uploads.id, id));
  return transact(action, {
    read: (db) => [db.select().from(uploads).where(isUpload)],
    decide(tx, [[upload]]) {
      if (!upload) {
        throw new Problem('not-found', 'There is no such upload. It may have been undone already.');
      }
      // If this upload's game was itself replaced or removed since, the older one inherits that.
      const successor = sql`(SELECT newer.replaced_by FROM ${bowled} AS newer
        WHERE newer.room = ${room} AND newer.id = bowled.id AND newer.upload = ${id})`;
      tx.claimRoom();
      tx.write(
        tx.db
          .update(bowled)
          .set({ replacedBy: successor })
          .where(and(eq(bowled.room, room), eq(bowled.replacedBy, id))),
        tx.db.delete(bowled).where(and(eq(bowled.room, room), eq(bowled.upload, id))),
        tx.db.delete(uploads).where(isUpload),
      );
      return { id, games: upload.games };
    },
  });
}

/** The room's uploads, the newest first. */
export function listUploads(action: Action): Promise<z.infer<typeof UploadSchema>[]> {
  return transact(action, {
    read: (db, actor) => [selectUploads(db, actor)],
    // The name is stored as it was sent, because it identifies the file's undated games.
    decide: (_, [rows]) =>
      rows.map(({ id, name, games, at }) => ({
        id,
        name: cleanName(name) || id,
        games,
        at: timeOf(at),
      })),
  });
}

import { LIMITS, nameKey } from '@parlor/core/internal';
import type { GameLine, ScoredLine } from '@parlor/files';
import { and, desc, eq, inArray, sql } from 'drizzle-orm';
import { newId } from '../books/crypto.ts';
import type { Database } from '../books/database.ts';
import type { Draft } from '../books/draft.ts';
import { inChunks, insertMany } from '../books/many.ts';
import { bowled, uploads } from '../books/schema.ts';
import { transact } from '../books/transact.ts';
import type { Caller } from '../http/caller.ts';
import type { Call } from '../http/env.ts';
import { Problem } from '../http/problem.ts';
import { checkRoomFor, columnsOf, counting, gameId, type NewGame, selectGames } from './games.ts';

export interface Upload {
  readonly lines: readonly GameLine[];
  readonly name: string;
  readonly digest: string;
  /** For games whose line names nobody. */
  readonly bowler: string | undefined;
}

export interface Receipt {
  /** Null if nothing changed. */
  id: string | null;
  added: number;
  replaced: number;
  unchanged: number;
  skipped: number;
  /** The first lines that were skipped, or whose recorded total is not ours. */
  remarks: { line: number; detail: string }[];
}

const MOST_REMARKS = 200;

export function selectUploads(db: Database, { room }: Caller) {
  return db.select().from(uploads).where(eq(uploads.room, room)).orderBy(desc(uploads.at));
}

function whyNotSaved(line: ScoredLine): string | undefined {
  if (line.player && [...line.player].length > LIMITS.nameLength)
    return `A name is at most ${LIMITS.nameLength} characters.`;
  return line.dateError ?? (line.complete ? undefined : 'The game is not finished.');
}

/** A game is known by its bowler, date and number. With no date, the file's name stands in for one. */
function gamesOf({ lines, name, bowler: usual = 'Player' }: Upload, remark: (line: number, detail: string) => void) {
  const games = new Map<string, Omit<NewGame, 'room' | 'upload' | 'savedAt'>>();
  const seen = new Map<string, number>();
  for (const line of lines) {
    const refusal = 'error' in line ? line.error.detail : whyNotSaved(line);
    const bowler = line.player ?? usual;
    const day = gameId(nameKey(bowler), ('error' in line ? undefined : line.date) ?? name);
    // A line that is skipped keeps its place, so that mending it later does not renumber the others.
    const place = (seen.get(day) ?? 0) + 1;
    seen.set(day, place);
    if (refusal !== undefined || 'error' in line) {
      remark(line.line, `Not saved. ${refusal}`);
      continue;
    }
    const number = line.number ?? place;
    // Without dates, game numbers may start again each week.
    const id = gameId(day, line.date ? number : place);
    if (games.has(id)) {
      remark(line.line, 'Not saved. An earlier line has the same bowler, date and game number.');
      continue;
    }
    if (line.recorded !== undefined)
      remark(line.line, `Saved as ${line.total}, though the file says ${line.recorded}.`);
    if (line.card?.notice) remark(line.line, line.card.notice);
    games.set(id, { id, bowler, date: line.date ?? null, number, total: line.total, ...columnsOf(line.card) });
  }
  return [...games.values()];
}

function store(draft: Draft, upload: Upload, games: ReturnType<typeof gamesOf>): string {
  const { db, now } = draft;
  const { room } = draft.caller;
  const id = newId();
  draft.claimRoom();
  draft.write(
    db.insert(uploads).values({ room, id, name: upload.name, digest: upload.digest, games: games.length, at: now }),
    ...inChunks(games.map((game) => game.id)).map((ids) =>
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

export function saveUpload(c: Call, sent: Upload): Promise<Receipt> {
  return transact(c, {
    read: (db, caller) => [selectGames(db, caller), selectUploads(db, caller)],
    decide(draft, [stored, earlier]) {
      const name = earlier.find(({ digest }) => digest === sent.digest)?.name ?? sent.name;
      const upload = { ...sent, name, bowler: sent.bowler ?? draft.wallet.name ?? undefined };
      const remarks: Receipt['remarks'] = [];
      const games = gamesOf(upload, (line, detail) => remarks.push({ line, detail }));

      const before = new Map(stored.map((game) => [game.id, game]));
      const changed = games.filter(({ id, total, sheet, rules }) => {
        const old = before.get(id);
        return old?.total !== total || old.sheet !== sheet || old.rules !== rules;
      });
      const replaced = changed.filter(({ id }) => before.has(id)).length;
      const added = changed.length - replaced;
      checkRoomFor(stored.length + added);
      return {
        id: changed.length > 0 ? store(draft, upload, changed) : null,
        added,
        replaced,
        unchanged: games.length - changed.length,
        skipped: sent.lines.length - games.length,
        remarks: remarks.slice(0, MOST_REMARKS),
      };
    },
  });
}

/** Takes an upload's games out, and puts back those that it replaced. */
export function undoUpload(c: Call, id: string): Promise<{ id: string; games: number }> {
  const { room } = c.var.caller;
  const isUpload = and(eq(uploads.room, room), eq(uploads.id, id));
  return transact(c, {
    read: (db) => [db.select().from(uploads).where(isUpload)],
    decide(draft, [[upload]]) {
      if (!upload) throw new Problem('not-found', 'There is no such upload. It may have been undone already.');
      // If this upload's game was itself replaced or removed since, the older one inherits that.
      const successor = sql`(SELECT newer.replaced_by FROM ${bowled} AS newer
        WHERE newer.room = ${room} AND newer.id = bowled.id AND newer.upload = ${id})`;
      draft.claimRoom();
      draft.write(
        draft.db
          .update(bowled)
          .set({ replacedBy: successor })
          .where(and(eq(bowled.room, room), eq(bowled.replacedBy, id))),
        draft.db.delete(bowled).where(and(eq(bowled.room, room), eq(bowled.upload, id))),
        draft.db.delete(uploads).where(isUpload),
      );
      return { id, games: upload.games };
    },
  });
}

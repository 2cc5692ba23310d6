import { createRoute, z } from '@hono/zod-openapi';
import { LIMITS } from '@parlor/core/internal';
import { writeCsv } from '@parlor/files';
import { and, eq, gt, gte, sql } from 'drizzle-orm';
import { connect, type Database, retrying } from '../books/database.ts';
import { ledger, wallets } from '../books/schema.ts';
import { Id, Name } from '../http/caller.ts';
import { csvAnswer, csvResponse } from '../http/csv.ts';
import { answers, body, roomRoute, router, timeOf } from '../http/routes.ts';
import { Amount, Dollars } from '../wallet/schemas.ts';
import { adjust } from '../wallet/transfers.ts';

const route = { ...roomRoute, tags: ['Room'] };

const Note = z
  .string()
  .trim()
  .min(1)
  .max(LIMITS.noteLength)
  .regex(/^[^\p{Cc}\p{Cs}]*$/u, 'it must be one line of text');

const grant = createRoute({
  ...route,
  method: 'post',
  path: '/v1/room/grants',
  summary: 'Grant money to a player, or take it',
  request: {
    body: body(
      z.object({
        to: Id,
        toName: Name.optional(),
        amount: Amount,
        take: z.boolean().optional(),
        note: Note,
      }),
    ),
  },
  responses: answers(
    "The change, and that player's balance.",
    z.object({ amount: z.int(), balance: Dollars }),
  ),
});

const csv = createRoute({
  ...route,
  method: 'get',
  path: '/v1/room/export',
  summary: 'Export the wallets or the ledger',
  description:
    'While there is more, the header `Parlor-Next` holds the `cursor` for the next page.',
  request: {
    query: z.object({
      table: z.enum(['wallets', 'ledger']),
      cursor: z
        .string()
        .regex(/^\w{1,64}\.\d{1,15}$/)
        .optional(),
    }),
  },
  responses: csvAnswer,
});

interface Page {
  readonly header: readonly string[];
  readonly rows: readonly {
    readonly cursor: string;
    readonly cells: readonly (string | number | null)[];
  }[];
}

/** A spreadsheet would round a Discord id to 15 digits, unless it is marked as text. */
function playerCell(player: string | null): string {
  if (player === null || player.startsWith('erased:')) return 'erased';
  return /^\d{12,}$/.test(player) ? `'${player}` : player;
}

async function walletsPage(db: Database, room: string, after: string): Promise<Page> {
  const found = await db
    .select()
    .from(wallets)
    .where(and(eq(wallets.room, room), gt(wallets.id, after)))
    .orderBy(wallets.id)
    .limit(LIMITS.exportPage);
  return {
    header: ['Wallet', 'Player', 'Name', 'Season', 'Balance'],
    rows: found.map(({ id, player, name, season, balance }) => ({
      cursor: `${id}.0`,
      cells: [`w${id}`, playerCell(player), name, season, balance],
    })),
  };
}

async function ledgerPage(
  db: Database,
  room: string,
  wallet: string,
  after: number,
): Promise<Page> {
  const isLater = gt(ledger.number, sql`iif(${wallets.id} = ${wallet}, ${after}, 0)`);
  const found = await db
    .select({ player: wallets.player, name: wallets.name, entry: ledger })
    .from(wallets)
    // A cross join makes SQLite walk the room's wallets in order, so that a page reads only its own rows.
    .crossJoin(ledger)
    .where(
      and(eq(wallets.room, room), gte(wallets.id, wallet), eq(ledger.wallet, wallets.id), isLater),
    )
    .orderBy(wallets.id, ledger.number)
    .limit(LIMITS.exportPage);
  return {
    header: ['Wallet', 'Player', 'Name', 'Entry', 'At', 'Reason', 'Amount', 'Balance', 'Note'],
    rows: found.map(
      ({ player, name, entry: { wallet, number, at, reason, amount, balance, note } }) => ({
        cursor: `${wallet}.${number}`,
        cells: [
          `w${wallet}`,
          playerCell(player),
          name,
          number,
          timeOf(at),
          reason,
          amount,
          balance,
          note,
        ],
      }),
    ),
  };
}

export const booksRoutes = router()
  .openapi(grant, async (c) => {
    const { take, note, ...transfer } = c.req.valid('json');
    return c.json(await adjust(c, take ? 'take' : 'grant', transfer, note));
  })
  .openapi(csv, async (c) => {
    const { table, cursor = '.0' } = c.req.valid('query');
    const [wallet = '', number] = cursor.split('.');
    const [db, { room }] = [connect(c.env.DB), c.var.caller];
    const { header, rows } = await retrying(() =>
      table === 'wallets'
        ? walletsPage(db, room, wallet)
        : ledgerPage(db, room, wallet, Number(number)),
    );
    const next = rows[LIMITS.exportPage - 1]?.cursor;
    return csvResponse(
      writeCsv([header, ...rows.map(({ cells }) => cells)]),
      table,
      next ? { 'Parlor-Next': next } : {},
    );
  });

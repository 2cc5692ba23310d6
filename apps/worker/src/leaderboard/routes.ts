import { createRoute, z } from '@hono/zod-openapi';
import { GAME_KINDS, type GameKind, LIMITS } from '@parlor/core/internal';
import { and, desc, eq, gt, type SQL, sql } from 'drizzle-orm';
import type { Database } from '../books/database.ts';
import { results, wallets } from '../books/schema.ts';
import { transact } from '../books/transact.ts';
import type { Call } from '../http/env.ts';
import { answers, playerRoute, router } from '../http/routes.ts';

const Board = z.enum(['money', ...GAME_KINDS]);

const LeaderboardSchema = z.object({
  game: Board,
  season: z.int(),
  places: z.array(
    z.object({
      rank: z.int(),
      name: z.string(),
      score: z.int(),
      played: z.int().nullable(),
      you: z.boolean(),
    }),
  ),
  rank: z.int().nullable().describe("The caller's, if it is in the top 100."),
});

const leaderboard = createRoute({
  ...playerRoute,
  method: 'get',
  path: '/v1/leaderboard',
  tags: ['Wallet'],
  summary: "The room's top 100 this season",
  description:
    'The score is the balance, net winnings at the casino, the best Yahtzee total, or right answers in all.',
  request: { query: z.object({ game: Board.optional() }) },
  responses: answers('The leaderboard.', LeaderboardSchema),
});

const seasonOf = (room: string): SQL =>
  sql`coalesce((SELECT season FROM rooms WHERE id = ${room}), 1)`;

function selectRichest(db: Database, room: string) {
  return db
    .select({
      wallet: wallets.id,
      name: wallets.name,
      score: wallets.balance,
      played: sql<number | null>`NULL`.as('played'),
    })
    .from(wallets)
    .where(and(eq(wallets.room, room), eq(wallets.season, seasonOf(room)), gt(wallets.balance, 0)))
    .orderBy(desc(wallets.balance))
    .limit(LIMITS.leaderboardPlaces);
}

function selectBest(db: Database, room: string, kind: GameKind) {
  const name = sql<string | null>`(SELECT name FROM wallets WHERE id = wallet)`.as('name');
  return db
    .select({ wallet: results.wallet, name, score: results.score, played: results.played })
    .from(results)
    .where(and(eq(results.room, room), eq(results.season, seasonOf(room)), eq(results.kind, kind)))
    .orderBy(desc(results.score))
    .limit(LIMITS.leaderboardPlaces);
}

async function showLeaderboard(
  c: Call,
  game: z.infer<typeof Board>,
): Promise<z.infer<typeof LeaderboardSchema>> {
  const board = await transact(c, {
    read: (db, { room }) => [
      game === 'money' ? selectRichest(db, room) : selectBest(db, room, game),
    ],
    decide({ wallet, season, changed }, [rows]) {
      // Looking may itself open or rename the wallet, and then the rows are out of date.
      if (changed) return null;
      const places = rows.map(({ wallet: id, name, score, played }) => ({
        rank: rows.findIndex((other) => other.score === score) + 1,
        name: name ?? 'Player',
        score,
        played,
        you: id === wallet.id,
      }));
      return { game, season, places, rank: places.find(({ you }) => you)?.rank ?? null };
    },
  });
  return board ?? showLeaderboard(c, game);
}

export const leaderboardRoutes = router().openapi(leaderboard, async (c) =>
  c.json(await showLeaderboard(c, c.req.valid('query').game ?? 'money')),
);

import { createRoute, z } from '@hono/zod-openapi';
import { GAME_KINDS, GAMES } from '@parlor/core/internal';
import { answers, playerRoute, router } from '../http/routes.ts';
import { showLeaderboard } from './leaderboard.ts';

const Board = z.enum(['money', ...GAME_KINDS]);

const SCORES = GAME_KINDS.map((kind) => `${kind}: ${GAMES[kind].ranking.heading.toLowerCase()}`);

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
  description: `The score is the balance, or for a game its own. ${SCORES.join('; ')}.`,
  request: { query: z.object({ game: Board.optional() }) },
  responses: answers('The leaderboard.', LeaderboardSchema),
});

export const leaderboardRoutes = router().openapi(leaderboard, async (c) =>
  c.json(await showLeaderboard(c.var.action, c.req.valid('query').game ?? 'money')),
);

import { createRoute, z } from '@hono/zod-openapi';
import { STATUSES } from '@parlor/core/internal';
import { answers, managerRoute, memberRoute, router, Time } from '../http/routes.ts';
import { listOpenGames, stopGame } from './manage.ts';
import { GameId, GameKindSchema } from './schemas.ts';

const route = { ...managerRoute, tags: ['Room'] };

const OpenGameSchema = z.object({
  id: z.string(),
  kind: GameKindSchema,
  status: z.enum(STATUSES),
  players: z.array(z.string()).describe('The names of the first twelve.'),
  movedAt: Time,
});

const list = createRoute({
  ...route,
  ...memberRoute,
  method: 'get',
  path: '/v1/room/games',
  summary: "List the room's games that are not over",
  description: 'One who is no manager sees only those that are waiting for players.',
  responses: answers('The 100 that moved last.', z.object({ games: z.array(OpenGameSchema) })),
});

const end = createRoute({
  ...route,
  method: 'post',
  path: '/v1/room/games/{id}/end',
  summary: 'End any game in the room',
  description:
    'It ends as an abandoned one does: a round is played out, and a show pays for the answers so far.',
  request: { params: GameId },
  responses: answers('Ended.', OpenGameSchema.pick({ id: true, kind: true })),
});

export const openGamesRoutes = router()
  .openapi(list, async (c) => {
    const wanted = c.var.caller.isManager ? 'all' : 'waiting';
    return c.json({ games: await listOpenGames(c.var.action, wanted) });
  })
  .openapi(end, async (c) => c.json(await stopGame(c.var.action, c.req.valid('param').id)));

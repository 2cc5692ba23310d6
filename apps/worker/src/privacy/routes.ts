import { createRoute, z } from '@hono/zod-openapi';
import { answers, heavy, ownerRoute, router } from '../http/routes.ts';
import { streamOf } from '../http/stream.ts';
import { erasePlayer } from './erase.ts';
import { exportPlayer } from './export.ts';

const route = { ...ownerRoute, path: '/v1/me' as const, tags: ['Privacy'] };

const show = createRoute({
  ...heavy(route),
  method: 'get',
  summary: "Export the player's data in all rooms",
  responses: answers(
    'Everything but unrevealed secrets and answers.',
    z.object({
      player: z.string(),
      rooms: z.array(z.object({ room: z.string(), balance: z.int() })),
    }),
  ),
});

const erase = createRoute({
  ...heavy(route),
  method: 'delete',
  summary: 'Erase it',
  description:
    'The money is gone for good. Coming back earns no second opening balance in a season, or daily in a day.',
  responses: answers('Erased.', z.object({ rooms: z.int() })),
});

const routes = router();

// The export is streamed, which Hono cannot check against its schema, so it is described apart from
// its handler.
const { middleware, ...described } = show;
routes.openAPIRegistry.registerPath(described);
for (const handler of middleware) routes.get(show.path, handler);
routes.get(show.path, async (c) => {
  const body = streamOf(await exportPlayer(c.var.action));
  return new Response(body, { headers: { 'Content-Type': 'application/json' } });
});

export const privacyRoutes = routes.openapi(erase, async (c) =>
  c.json(await erasePlayer(c.var.action)),
);

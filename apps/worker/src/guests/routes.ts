import { createRoute, z } from '@hono/zod-openapi';
import { Name } from '../http/names.ts';
import { limitNewGuests } from '../http/rate-limit.ts';
import { answers, body, guestRoute, ownerRoute, publicRoute, router } from '../http/routes.ts';
import { createGuest, renameGuest } from './guests.ts';

const tags = ['Guests'];
const named = body(z.object({ name: Name.openapi({ example: 'Ada' }) }));

const create = createRoute({
  ...publicRoute,
  middleware: [...publicRoute.middleware, limitNewGuests],
  tags,
  method: 'post',
  path: '/v1/guests',
  summary: 'Become a guest, with a wallet in the lobby',
  request: { body: named },
  responses: answers(
    'The token is shown this once.',
    z.object({ token: z.string(), player: z.string() }),
  ),
});

const rename = createRoute({
  ...guestRoute,
  // The service key is listed here as it always has been, though it gets 403.
  security: ownerRoute.security,
  tags,
  method: 'put',
  path: '/v1/guests/name',
  summary: "Change the guest's name",
  request: { body: named },
  responses: answers('The name.', z.object({ name: z.string() })),
});

export const guestRoutes = router()
  .openapi(create, async (c) => c.json(await createGuest(c.var.engine, c.req.valid('json').name)))
  .openapi(rename, async (c) => c.json(await renameGuest(c.var.action, c.req.valid('json').name)));

import { createRoute, z } from '@hono/zod-openapi';
import { app } from '../app.ts';
import { ScoreInput } from '../bowling/schemas.ts';
import { GameId } from '../games/schemas.ts';
import { anyOrigin } from '../http/every-answer.ts';
import { json, playerRoute, router } from '../http/routes.ts';
import { standInAction } from './stand-in.ts';

const CALLER = {
  'Parlor-Player': 'ada',
  'Parlor-Room': 'room',
  'Parlor-Name': 'Ada',
  'Idempotency-Key': 'key',
};

/** A schema passes over the fields that it does not know, so one input serves most of them. */
const INPUT = {
  id: 'id',
  name: 'Ada',
  sheet: 'X',
  bet: 1,
  amount: '1',
  dice: [1, 2, 3, 4, 5],
  move: 'answer',
  choice: 'a',
  version: 1,
  timeZone: 'Europe/London',
};

function schemasOfRoutes(): z.ZodType[] {
  const parts = app.openAPIRegistry.definitions.flatMap((definition) => {
    if (definition.type !== 'route') return [];
    const { params, query, body } = definition.route.request ?? {};
    const json = body?.content['application/json'];
    return [params, query, json && 'schema' in json ? json.schema : undefined];
  });
  return parts.filter((part) => part instanceof z.ZodType);
}

/** It has a player's guards, and no body either way, since start-up cannot make one. */
const guarded = createRoute({
  ...playerRoute,
  method: 'post',
  path: '/{id}',
  request: { params: GameId, body: json(z.object({})) },
  responses: { 204: { description: 'Nothing.' } },
});

async function rehearseGuards(): Promise<void> {
  const routes = router();
  routes.use(anyOrigin, (c, next) => {
    c.set('engine', standInAction(1).engine);
    return next();
  });
  routes.openapi(guarded, (c) => c.body(null, 204));

  const request = { method: 'POST', headers: { ...CALLER, Authorization: 'Bearer key' } };
  const env = { PARLOR_SERVICE_KEY: 'key', PARLOR_RATE_LIMIT: 'off' };
  const { status } = await routes.request('/id', request, env);
  if (status !== 204) throw new Error(`The warm-up's request was answered with ${status}.`);
}

/** Hono builds its router, and Zod each of its parsers, when they are first used. */
export async function rehearseRequests(): Promise<void> {
  for (const method of ['GET', 'POST', 'PUT', 'PATCH', 'DELETE']) {
    app.router.match(method, '/v1/room/games/id/end');
  }
  for (const schema of schemasOfRoutes()) await schema.safeParseAsync(INPUT);
  ScoreInput.safeParse(INPUT);
  await rehearseGuards();
}

import { createRoute, z } from '@hono/zod-openapi';
import { HTTPException } from 'hono/http-exception';
import { connect, retrying } from './books/database.ts';
import { wallets } from './books/schema.ts';
import { findStorageFault } from './books/storage-faults.ts';
import { manyGamesRoutes } from './bowling/many-games.ts';
import { bowlingRoutes } from './bowling/routes.ts';
import { casinoRoutes } from './casino/routes.ts';
import { fairRoutes } from './fair/routes.ts';
import { guestRoutes } from './guests/routes.ts';
import type { Bindings } from './http/env.ts';
import { everyAnswer } from './http/every-answer.ts';
import { describeApi } from './http/openapi.ts';
import { servePage } from './http/pages.ts';
import { Problem } from './http/problem.ts';
import { answers, publicRoute, router } from './http/routes.ts';
import { leaderboardRoutes } from './leaderboard/routes.ts';
import { leagueRoutes } from './league/routes.ts';
import { privacyRoutes } from './privacy/routes.ts';
import { booksRoutes } from './room/books.ts';
import { roomRoutes } from './room/routes.ts';
import { packRoutes } from './trivia/packs.ts';
import { triviaRoutes } from './trivia/routes.ts';
import { walletRoutes } from './wallet/routes.ts';
import { coachRoutes } from './yahtzee/coach.ts';
import { yahtzeeRoutes } from './yahtzee/routes.ts';

const health = createRoute({
  ...publicRoute,
  method: 'get',
  path: '/v1/health',
  tags: ['Service'],
  summary: 'Check that the database answers',
  responses: answers('All is well.', z.object({ ok: z.literal(true) })),
});

async function problemOf(error: Error, env: Bindings): Promise<Problem> {
  if (error instanceof Problem) return error;
  if (error instanceof HTTPException && error.status === 415) {
    return new Problem(
      'wrong-content-type',
      'Send the body as JSON, with Content-Type: application/json.',
    );
  }
  if (error instanceof HTTPException && error.status === 400)
    return new Problem('bad-request', 'The body is not valid JSON.');
  const storageFault = await findStorageFault(error, env.LOCAL_DISK);
  if (storageFault) return new Problem('unavailable', storageFault);
  return new Problem('internal', 'Something went wrong on our side.');
}

const root = router();
root.use(everyAnswer);
root.onError(async (error, c) => {
  const problem = await problemOf(error, c.env);
  return problem.response();
});
root.notFound(() =>
  new Problem('not-found', 'There is no such route. /openapi.json lists them all.').response(),
);

let document: string | undefined;
root.get('/openapi.json', (c) => {
  document ??= JSON.stringify(describeApi(root));
  return c.body(document, 200, { 'Content-Type': 'application/json' });
});

export const app = root
  .openapi(health, async (c) => {
    await retrying(() => connect(c.env.DB).select({ id: wallets.id }).from(wallets).limit(1));
    return c.json({ ok: true as const });
  })
  .route('/', bowlingRoutes)
  .route('/', manyGamesRoutes)
  .route('/', leagueRoutes)
  .route('/', roomRoutes)
  .route('/', booksRoutes)
  .route('/', guestRoutes)
  .route('/', walletRoutes)
  .route('/', leaderboardRoutes)
  .route('/', fairRoutes)
  .route('/', privacyRoutes)
  .route('/', casinoRoutes)
  .route('/', yahtzeeRoutes)
  .route('/', coachRoutes)
  .route('/', triviaRoutes)
  .route('/', packRoutes);

root.get('*', servePage);

export type Api = typeof app;

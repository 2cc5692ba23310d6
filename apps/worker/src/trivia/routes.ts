import { createRoute, z } from '@hono/zod-openapi';
import {
  LETTERS,
  LIMITS,
  MODES,
  pictureIdOf,
  type TriviaMove,
  withPaidShow,
} from '@parlor/core/internal';
import { standalone } from '@parlor/pictures';
import { and, eq } from 'drizzle-orm';
import { connect, retrying } from '../books/database.ts';
import type { Draft } from '../books/draft.ts';
import { games } from '../books/schema.ts';
import { HOSTS } from '../games/hosts.ts';
import { GameId } from '../games/schemas.ts';
import { privateAsset } from '../http/assets.ts';
import type { Call } from '../http/env.ts';
import { Problem } from '../http/problem.ts';
import { answers, body, json, playerRoute, publicRoute, router } from '../http/routes.ts';
import { svgAnswer, svgResponse } from '../http/svg.ts';
import { drawQuestions, readSources } from './questions.ts';
import { MoveSchema, ShowSchema } from './schemas.ts';

const tags = ['Trivia'];
const route = { ...playerRoute, tags, responses: answers('The show.', ShowSchema) };

const start = createRoute({
  ...route,
  method: 'post',
  path: '/v1/trivia/shows',
  summary: 'Start a show',
  description: 'With a show still open, the answer is 409 with its `id`.',
  request: {
    body: json(
      z.object({
        pack: z
          .string()
          .max(LIMITS.nameLength * 2)
          .optional(),
        mode: z.enum(MODES).optional(),
      }),
    ),
  },
});

const show = createRoute({
  ...route,
  method: 'get',
  path: '/v1/trivia/shows/{id}',
  summary: 'Look at a show',
  request: { params: GameId },
});

const play = createRoute({
  ...route,
  method: 'post',
  path: '/v1/trivia/shows/{id}/moves',
  summary: 'Answer the question',
  description:
    'In a party, anyone in the room may answer. `reveal` marks the answers after 30 s, or sooner from the host, and ' +
    '`next` asks the next question. After the fifth, each player may `collect` their prize.',
  request: { params: GameId, body: body(MoveSchema) },
});

const picture = createRoute({
  ...publicRoute,
  tags,
  method: 'get',
  path: '/v1/trivia/pictures/{token}',
  summary: "A question's picture",
  request: { params: z.object({ token: z.string() }) },
  responses: svgAnswer,
});

/** Counts one more paying show for the player today, if they have one left. */
function takePaidShow({ wallet, context }: Draft): boolean {
  const tally = withPaidShow(wallet.paidShows, context);
  if (tally) wallet.paidShows = tally;
  return tally !== undefined;
}

function moveOf(move: z.infer<typeof MoveSchema>, draft: Draft): TriviaMove {
  if (move.move === 'collect') return { move: move.move, pays: takePaidShow(draft) };
  if (move.move !== 'answer') return move;
  return { ...move, choice: LETTERS.find((letter) => letter === move.choice.toLowerCase()) ?? 'a' };
}

async function pictureFor(c: Call, token: string): Promise<string> {
  const isShow = and(eq(games.id, token.split('-')[0] ?? ''), eq(games.kind, 'trivia'));
  const [row] = await retrying(() =>
    connect(c.env.DB).select({ state: games.state }).from(games).where(isShow),
  );
  const id = row && pictureIdOf(JSON.parse(row.state), token);
  const response = id && (await privateAsset(c.env, `trivia/pictures/${id}.svg`));
  if (typeof response !== 'object' || !response.ok)
    throw new Problem('not-found', 'There is no such picture.');
  return response.text();
}

const host = HOSTS.trivia;

export const triviaRoutes = router()
  .openapi(start, async (c) => {
    const { pack: name, mode = 'solo' } = c.req.valid('json') ?? {};
    const started = await host.start(
      c,
      (db, caller) => readSources(db, caller, name),
      async (draft, [[bankSeen], [packSeen], [pack]], id) => {
        if (name !== undefined && !pack)
          throw new Problem('not-found', 'There is no pack of that name here.');
        const questions = await drawQuestions(c, draft, id, { bankSeen, packSeen, pack });
        return {
          mode,
          questions,
          pays: mode === 'party' ? draft.settings.paidShows > 0 : takePaidShow(draft),
        };
      },
    );
    return c.json(started);
  })
  .openapi(show, async (c) => c.json(await host.show(c, c.req.valid('param').id)))
  .openapi(play, async (c) => {
    const move = c.req.valid('json');
    const how = { version: move.version, counts: move.move === 'reveal' };
    return c.json(
      await host.move(c, c.req.valid('param').id, how, ({ draft }) => moveOf(move, draft)),
    );
  })
  .openapi(picture, async (c) =>
    svgResponse(
      standalone(await pictureFor(c, c.req.valid('param').token)),
      'private, max-age=3600',
    ),
  );

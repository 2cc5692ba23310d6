import { createRoute, z } from '@hono/zod-openapi';
import { GAMES, LIMITS, MODES } from '@parlor/core/internal';
import { standalone } from '@parlor/pictures';
import { Problem } from '../engine/problem.ts';
import { GameRunner } from '../games/runner.ts';
import { GameId } from '../games/schemas.ts';
import { answers, body, json, playerRoute, publicRoute, router } from '../http/routes.ts';
import { holdsServiceKey } from '../http/service-key.ts';
import { svgAnswer, svgResponse } from '../http/svg.ts';
import { findPicture } from './pictures.ts';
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
        relayed: z
          .boolean()
          .optional()
          .describe(
            'For a caller that passes on the answers of a party, and sends `reveal` after the last of them. ' +
              'Parlor then waits 60 s past the deadline, and not 5 s, before it reveals by itself.',
          ),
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
  description: [
    '`answer` gives a `choice` from `a` to `d`, in the order of `question.choices`. In a solo show it is the only move: ' +
      'it is marked at once in `last`, and the fifth ends the show and pays.',
    'In a party, anyone in the room may answer. `reveal` marks the answers after 30 s, or sooner from the host, and ' +
      '`next` asks the next question. Between questions, the host may `end` it.',
    'A party pays everyone as it ends, and `collect` then changes nothing, unless `party.collects`.',
  ].join('\n\n'),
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

const shows = new GameRunner('trivia', GAMES.trivia);

export const triviaRoutes = router()
  .openapi(start, async (c) => {
    const { pack: name, mode = 'solo', relayed } = c.req.valid('json') ?? {};
    const started = await shows.start(c.var.action, {
      read: (db, actor) => readSources(db, actor, name),
      async options(tx, [[bankSeen], [packSeen], [pack]], id) {
        if (name !== undefined && !pack) {
          throw new Problem('not-found', 'There is no pack of that name here.');
        }
        const questions = await drawQuestions(tx, id, { bankSeen, packSeen, pack });
        return { mode, questions, relayed };
      },
    });
    return c.json(started);
  })
  .openapi(show, async (c) => c.json(await shows.show(c.var.action, c.req.valid('param').id)))
  .openapi(play, async (c) => {
    const move = c.req.valid('json');
    if (move.move === 'answer' && move.at !== undefined && !(await holdsServiceKey(c))) {
      throw new Problem('not-yours', 'Only the service key may say when an answer was given.');
    }
    return c.json(
      await shows.move(c.var.action, c.req.valid('param').id, move.version, () => move),
    );
  })
  .openapi(picture, async (c) => {
    const svg = await findPicture(c.var.engine, c.req.valid('param').token);
    return svgResponse(standalone(svg), 'private, max-age=3600');
  });

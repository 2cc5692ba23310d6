import { createRoute, z } from '@hono/zod-openapi';
import { needsValues, reviewSeat } from '@parlor/core/internal';
import { newSecret } from '../books/crypto.ts';
import { readNothing } from '../books/transact.ts';
import { HOSTS } from '../games/hosts.ts';
import { GameId, seedFields } from '../games/schemas.ts';
import { allowed, Problem } from '../http/problem.ts';
import { answers, body, json, playerRoute, router } from '../http/routes.ts';
import { Computers, GameSchema, MoveSchema, ReviewSchema, Rules } from './schemas.ts';
import { valuesFor } from './values.ts';

const route = { ...playerRoute, tags: ['Yahtzee'], responses: answers('The game.', GameSchema) };

const Setup = z.object({
  rules: Rules.optional(),
  computers: Computers.optional(),
  open: z.boolean().optional().describe('Waits for others to `join`, until the move `begin`.'),
  ...seedFields,
});

const start = createRoute({
  ...route,
  method: 'post',
  path: '/v1/yahtzee/games',
  summary: 'Start a game',
  description: "A turn's first roll is already made, and computers have already moved.",
  request: { body: json(Setup) },
});

const show = createRoute({
  ...route,
  method: 'get',
  path: '/v1/yahtzee/games/{id}',
  summary: 'Show a game',
  request: { params: GameId },
});

const play = createRoute({
  ...route,
  method: 'post',
  path: '/v1/yahtzee/games/{id}/moves',
  summary: 'Make a move',
  description:
    '`leave` gives up, and `replace` puts a computer in the seat of a player who has been away for 10 minutes.',
  request: { params: GameId, body: body(MoveSchema) },
});

const review = createRoute({
  ...route,
  method: 'get',
  path: '/v1/yahtzee/games/{id}/review',
  summary: "Split the player's total into par, luck and mistakes",
  request: { params: GameId },
  responses: answers('The review.', ReviewSchema),
});

const host = HOSTS.yahtzee;

export const yahtzeeRoutes = router()
  .openapi(start, async (c) => {
    const { rules = 'house', computers = [], open = false, ...choice } = c.req.valid('json') ?? {};
    const game = await host.start(c, readNothing, (draft) => {
      draft.checkCommitment(choice.commitment);
      // An open table has a secret of its own, which everyone can see committed before they join.
      const seeds = open
        ? { secret: newSecret(), clientSeed: choice.clientSeed ?? draft.caller.key ?? '' }
        : draft.takeSeeds(choice);
      return { rules, computers, open, seeds };
    });
    return c.json(game);
  })
  .openapi(show, async (c) => c.json(await host.show(c, c.req.valid('param').id)))
  .openapi(play, async (c) => {
    const move = c.req.valid('json');
    const game = await host.move(c, c.req.valid('param').id, move, async ({ draft, state }) => {
      if (move.move === 'join')
        return { move: move.move, seed: draft.takeClientSeed(move.clientSeed) };
      return { ...move, values: needsValues(state) ? await valuesFor(c, state.rules) : undefined };
    });
    return c.json(game);
  })
  .openapi(review, async (c) => {
    const answer = await host.load(c, c.req.valid('param').id, async ({ state, draft }) => {
      const seat = state.seats.findIndex(({ player }) => player === draft.wallet.id);
      if (seat < 0) throw new Problem('not-yours', 'You had no seat in this game.');
      return allowed(reviewSeat(state, seat, await valuesFor(c, state.rules)));
    });
    return c.json(answer);
  });

import { createRoute, z } from '@hono/zod-openapi';
import { advise, checkPosition, scoreDice } from '@parlor/core/internal';
import { valueOrThrow } from '../engine/problem.ts';
import { answers, body, heavy, publicRoute, router } from '../http/routes.ts';
import { Card, Dice, Options, RollsLeft, Rules } from './schemas.ts';
import { valuesFor } from './values.ts';

const route = { ...publicRoute, method: 'post' as const, tags: ['Yahtzee'] };

const score = createRoute({
  ...route,
  path: '/v1/yahtzee/score',
  summary: 'Score five dice in every box',
  request: { body: body(z.object({ dice: Dice })) },
  responses: answers('The points.', z.object({ boxes: Card })),
});

const Position = z.object({
  rules: Rules.optional(),
  card: Card.optional().openapi({ example: { ones: 3, chance: 22 } }),
  extraYahtzees: z.int().min(0).optional(),
  dice: Dice,
  rollsLeft: RollsLeft.openapi({ example: 2 }),
});

const advice = createRoute({
  ...heavy(route),
  path: '/v1/yahtzee/advice',
  summary: 'Rank every play by the final total that it can expect',
  request: { body: body(Position) },
  responses: answers('The plays, best first.', z.object({ options: Options })),
});

export const coachRoutes = router()
  .openapi(score, (c) => c.json({ boxes: scoreDice(c.req.valid('json').dice) }))
  .openapi(advice, async (c) => {
    const { rules = 'house', card = {}, extraYahtzees = 0, dice, rollsLeft } = c.req.valid('json');
    const position = valueOrThrow(checkPosition({ rules, card, extraYahtzees, dice, rollsLeft }));
    return c.json({ options: advise(await valuesFor(c.var.engine, rules), position) });
  });

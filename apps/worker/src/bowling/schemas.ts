import { z } from '@hono/zod-openapi';
import { BOWLING_RULES } from '@parlor/core/internal';

export const Rules = z.enum(BOWLING_RULES).openapi('BowlingRules');

export const SheetInput = z.object({
  sheet: z.string().openapi({ example: 'XX801044XXXXX3/', description: 'A game, whole or in progress.' }),
  rules: Rules.optional(),
});

const Frame = z.object({
  marks: z.array(z.string()).readonly().describe('One for each ball: X, /, -, F or a digit.'),
  rolls: z.array(z.int()).readonly(),
  splits: z.array(z.int()).readonly().describe('The indexes of the balls that left a split.'),
  points: z.int().nullable().describe("The frame's own worth, null until settled."),
  score: z.int().nullable().describe('The running total, null until settled.'),
});

export const CardSchema = z
  .object({
    total: z.int().describe('Every pin and bonus earned so far.'),
    complete: z.boolean(),
    maxPossible: z.int(),
    sheet: z.string().describe('The game in one standard notation.'),
    rules: Rules,
    frames: z.array(Frame).readonly().describe('Always ten.'),
    stats: z.object({
      strikes: z.int(),
      spares: z.int(),
      opens: z.int(),
      splits: z.int(),
      firstBalls: z.int(),
      spareChances: z.int(),
      firstBallAverage: z.number(),
    }),
    notice: z.string().nullable().describe('How the text was read, if it could be read another way too.'),
  })
  .openapi('Card');

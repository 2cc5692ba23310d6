import { z } from '@hono/zod-openapi';
import { LETTERS, MODES, SHOW_ENDINGS } from '@parlor/core/internal';
import { gameFields, Version } from '../games/schemas.ts';
import { Dollars } from '../http/money.ts';
import { Time } from '../http/routes.ts';

const Letter = z.enum(LETTERS);

const Question = z.object({
  number: z.int().describe('From 1.'),
  text: z.string(),
  subject: z.string(),
  choices: z.array(z.string()).readonly(),
  picture: z
    .string()
    .nullable()
    .describe('A relative URL, of this show only, that needs no token.'),
  pictureDescription: z.string().nullable(),
});

const Party = z.object({
  deadline: Time.nullable().describe('Null between questions.'),
  answered: z.int(),
  players: z.int(),
  hasPrizes: z.boolean().describe('False if the room had no paying shows when the party began.'),
  collects: z
    .boolean()
    .describe('Whether each player must `collect`, as in the parties of the first release.'),
  scores: z
    .array(z.object({ rank: z.int(), name: z.string(), right: z.int(), prize: Dollars.nullable() }))
    .describe('The best ten.'),
});

export const ShowSchema = z
  .object({
    ...gameFields,
    mode: z.enum(MODES),
    ending: z
      .enum(SHOW_ENDINGS)
      .nullable()
      .describe('Null until it is over. A new season makes it `void`.'),
    ladder: z.array(Dollars).readonly().describe('The prize for 0 to 5 right answers.'),
    pays: z.boolean().describe("False for a show past the caller's paying ones for the day."),
    question: Question.nullable(),
    last: Question.extend({
      answer: Letter,
      choice: Letter.nullable(),
      right: z.boolean(),
      counts: z.array(z.int()).describe('How many chose each.'),
    }).nullable(),
    marks: z.array(z.boolean()),
    rightCount: z.int(),
    prize: Dollars.nullable().describe('What the caller was paid. Null until then.'),
    party: Party.nullable(),
  })
  .openapi('Show');

const IN_LOWER_CASE = { a: 'a', b: 'b', c: 'c', d: 'd', A: 'a', B: 'b', C: 'c', D: 'd' } as const;
const Choice = z
  .enum([...LETTERS, 'A', 'B', 'C', 'D'])
  .transform((letter) => IN_LOWER_CASE[letter]);

const meantFor = {
  number: z.int().optional().describe('The question that this move was meant for.'),
  version: Version,
};

export const MoveSchema = z.discriminatedUnion('move', [
  z.object({
    move: z.literal('answer'),
    choice: Choice,
    at: z.iso
      .datetime({ offset: true })
      .transform(Date.parse)
      .optional()
      .describe('With the service key only: when the player answered. It counts by this time.'),
    ...meantFor,
  }),
  z.object({ move: z.enum(['reveal', 'next', 'end']), ...meantFor }),
  z.object({ move: z.literal('collect'), version: Version }),
]);

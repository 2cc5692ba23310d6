import { z } from '@hono/zod-openapi';
import { place, ReadingSchema } from '../files/schemas.ts';
import { Time } from '../http/routes.ts';

const figures = {
  name: z.string(),
  games: z.int(),
  average: z.number(),
  highGame: z.int(),
  highSeries: z.int().nullable().describe('The best three games in a row on one date.'),
  strikeRate: z.number().nullable().describe('Strikes per ball at a fresh rack, from 0 to 1.'),
  spareRate: z.number().nullable().describe('Spares per second ball.'),
  handicap: z.int(),
};

export const SavedGameSchema = z
  .object({
    id: z.string(),
    bowler: z.string(),
    date: z.string().nullable(),
    number: z.int().nullable(),
    total: z.int(),
    sheet: z.string().nullable(),
    selfSaved: z.boolean(),
  })
  .openapi('SavedGame');

export const BowlerSchema = z.object({
  ...figures,
  recent: z.array(SavedGameSchema).describe('Oldest first.'),
});

export const StandingsSchema = z.object({
  bowlers: z.array(z.object({ rank: z.int(), ...figures })),
  handicapBasis: z.int(),
  handicapPercent: z.int(),
});

export const UploadSchema = z.object({
  id: z.string(),
  name: z.string(),
  games: z.int(),
  at: Time,
});

export const UploadReceiptSchema = z.object({
  id: z
    .string()
    .nullable()
    .describe('What undoes the upload. Null if nothing changed, and in a preview.'),
  added: z.int(),
  replaced: z.int(),
  unchanged: z.int(),
  removed: z
    .int()
    .describe('Games that an earlier upload read out of the same file, and this one does not.'),
  skipped: z.int(),
  remarks: z.array(z.object({ ...place, detail: z.string() })),
  sample: z
    .array(SavedGameSchema.omit({ id: true, selfSaved: true }))
    .describe("The file's first games, as they are saved."),
  reading: ReadingSchema,
});

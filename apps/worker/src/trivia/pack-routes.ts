import { createRoute, z } from '@hono/zod-openapi';
import { LIMITS } from '@parlor/core/internal';
import { PACK_TEMPLATE } from '@parlor/files';
import { LeftOutSchema, PackAnswers, Preview, ReadingSchema } from '../files/schemas.ts';
import { csvAnswer, csvResponse } from '../http/csv.ts';
import { fileBytes } from '../http/input.ts';
import { Name, StoredName } from '../http/names.ts';
import {
  answers,
  fileBody,
  heavy,
  managerRoute,
  playerRoute,
  publicRoute,
  router,
} from '../http/routes.ts';
import { importPack, listPacks, removePack } from './packs.ts';

const tags = ['Trivia'];
const path = '/v1/trivia/packs';
const query = z.object({ name: StoredName });
const PackSchema = z.object({ name: z.string(), questions: z.int() });
const SampleSchema = z.object({
  text: z.string(),
  right: z.string(),
  wrong: z.array(z.string()).readonly(),
  difficulty: z.int(),
});

const list = createRoute({
  ...playerRoute,
  tags,
  method: 'get',
  path,
  summary: "List the room's packs",
  responses: answers('The packs.', z.object({ packs: z.array(PackSchema) })),
});

const add = createRoute({
  ...heavy(managerRoute, LIMITS.packBytes),
  tags,
  method: 'put',
  path,
  summary: 'Add a pack, or replace the one of that name',
  request: { query: PackAnswers.extend({ name: Name, preview: Preview }), body: fileBody },
  responses: answers(
    'The pack.',
    PackSchema.extend({
      replaced: z.boolean(),
      skipped: z.array(LeftOutSchema).describe('The questions that cannot be used.'),
      sample: z.array(SampleSchema).describe('The first questions, as they were read.'),
      reading: ReadingSchema,
    }),
  ),
});

const remove = createRoute({
  ...managerRoute,
  tags,
  method: 'delete',
  path,
  summary: 'Remove a pack',
  request: { query },
  responses: answers('The pack that was removed.', PackSchema),
});

const template = createRoute({
  ...publicRoute,
  tags,
  method: 'get',
  path: '/v1/trivia/template.csv',
  summary: 'A pack to start from',
  responses: csvAnswer,
});

export const packRoutes = router()
  .openapi(list, async (c) => c.json({ packs: await listPacks(c.var.action) }))
  .openapi(add, async (c) => {
    const { name, preview, ...given } = c.req.valid('query');
    const file = { name, bytes: await fileBytes(c), answers: given, preview: preview === 'true' };
    return c.json(await importPack(c.var.action, file));
  })
  .openapi(remove, async (c) => c.json(await removePack(c.var.action, c.req.valid('query').name)))
  .openapi(template, () => csvResponse(PACK_TEMPLATE, 'pack'));

import { createRoute, z } from '@hono/zod-openapi';
import { LIMITS, nameKey, type Question } from '@parlor/core/internal';
import { PACK_TEMPLATE, type Pack as PackFile, readPack } from '@parlor/files';
import { eq } from 'drizzle-orm';
import { newId } from '../books/crypto.ts';
import type { Database } from '../books/database.ts';
import type { Draft } from '../books/draft.ts';
import { insertMany } from '../books/many.ts';
import { packQuestions, packs } from '../books/schema.ts';
import { transact } from '../books/transact.ts';
import { loadMemory, remember } from '../files/memory.ts';
import { LeftOutSchema, PackAnswers, Preview, ReadingSchema } from '../files/schemas.ts';
import { type Caller, Name } from '../http/caller.ts';
import { csvAnswer, csvResponse } from '../http/csv.ts';
import type { Call } from '../http/env.ts';
import { fileBytes } from '../http/input.ts';
import { allowed, Problem } from '../http/problem.ts';
import {
  answers,
  fileBody,
  playerRoute,
  publicRoute,
  roomRoute,
  router,
  withFile,
} from '../http/routes.ts';
import { isPack } from './questions.ts';

const tags = ['Trivia'];
const path = '/v1/trivia/packs';
const query = z.object({ name: Name });
const PackSchema = z.object({ name: z.string(), questions: z.int() });
const SampleSchema = z.object({
  text: z.string(),
  right: z.string(),
  wrong: z.array(z.string()).readonly(),
  difficulty: z.int(),
});
const SAMPLE_QUESTIONS = 3;

const list = createRoute({
  ...playerRoute,
  tags,
  method: 'get',
  path,
  summary: "List the room's packs",
  responses: answers('The packs.', z.object({ packs: z.array(PackSchema) })),
});

const add = createRoute({
  ...withFile(roomRoute, LIMITS.packBytes),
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
  ...roomRoute,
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

type Pack = typeof packs.$inferSelect;

const viewPack = ({ name, size }: Pack): z.infer<typeof PackSchema> => ({ name, questions: size });

const selectPacks = (db: Database, { room }: Caller) =>
  [db.select().from(packs).where(eq(packs.room, room))] as const;

function withPacks<Answer>(
  c: Call,
  use: (draft: Draft, stored: Pack[]) => Answer,
): Promise<Answer> {
  return transact(c, {
    read: selectPacks,
    decide: (draft, [stored]) => use(draft, stored),
  });
}

/** Drops the pack of that name, if there is one, in the same batch as whatever follows. */
function drop(draft: Draft, stored: readonly Pack[], name: string): Pack | undefined {
  const { db } = draft;
  const pack = stored.find(({ key }) => key === nameKey(name));
  draft.claimRoom();
  if (pack)
    draft.write(
      db.delete(packQuestions).where(eq(packQuestions.pack, pack.id)),
      db.delete(packs).where(isPack(pack.room, name)),
    );
  return pack;
}

function store(draft: Draft, name: string, questions: readonly Question[]): void {
  const pack = {
    room: draft.caller.room,
    key: nameKey(name),
    name,
    id: newId(),
    size: questions.length,
  };
  const rows = questions.map((question, number) => ({ pack: pack.id, number, question }));
  draft.write(draft.db.insert(packs).values(pack), ...insertMany(draft.db, packQuestions, rows));
}

/** Saves a file's questions as a pack, or with `preview` only says what that would do. */
function savePack(c: Call, name: string, { questions, toRemember }: PackFile, preview: boolean) {
  return transact(c, {
    readOnly: preview,
    read: selectPacks,
    decide(draft, [stored]) {
      const replaced = stored.some(({ key }) => key === nameKey(name));
      if (!replaced && stored.length >= LIMITS.packs) {
        throw new Problem('too-big', `A room holds ${LIMITS.packs} packs. Remove one first.`);
      }
      if (!preview) {
        drop(draft, stored, name);
        store(draft, name, questions);
        remember(draft, 'pack', toRemember);
      }
      return { name, questions: questions.length, replaced };
    },
  });
}

export const packRoutes = router()
  .openapi(list, async (c) =>
    c.json(await withPacks(c, (_, stored) => ({ packs: stored.map(viewPack) }))),
  )
  .openapi(add, async (c) => {
    const { name, preview, ...given } = c.req.valid('query');
    const bytes = await fileBytes(c);
    const { recall } = await loadMemory(c, 'pack');
    const file = allowed(readPack(bytes, { recall, answers: given }));
    const saved = await savePack(c, name, file, preview === 'true');
    // These can be longer than a receipt may be, so they are made afresh for a repeated request.
    const skipped = file.skipped.slice(0, LIMITS.packQuestions);
    return c.json({
      ...saved,
      skipped,
      sample: file.questions.slice(0, SAMPLE_QUESTIONS),
      reading: file.reading,
    });
  })
  .openapi(remove, async (c) => {
    const answer = await withPacks(c, (draft, stored) => {
      const pack = drop(draft, stored, c.req.valid('query').name);
      if (!pack) throw new Problem('not-found', 'There is no pack of that name here.');
      return viewPack(pack);
    });
    return c.json(answer);
  })
  .openapi(template, () => csvResponse(PACK_TEMPLATE, 'pack'));

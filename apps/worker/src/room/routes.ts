import { createRoute, z } from '@hono/zod-openapi';
import { QUESTIONS } from '@parlor/core/internal';
import { readNothing, transact } from '../books/transact.ts';
import { answers, body, roomRoute, router } from '../http/routes.ts';
import { Dollars, TieSchema } from '../wallet/schemas.ts';

function isTimeZone(timeZone: string): boolean {
  try {
    return !!new Intl.DateTimeFormat('en', { timeZone });
  } catch {
    return false;
  }
}

const rises = (prizes: readonly number[]): boolean => prizes.every((prize, at) => prize >= (prizes[at - 1] ?? 0));

const SettingsSchema = z
  .object({
    tie: TieSchema,
    openingBalance: Dollars,
    daily: Dollars,
    ladder: z
      .array(Dollars)
      .length(QUESTIONS + 1)
      .readonly()
      .refine(rises, 'more right answers cannot pay less')
      .describe("The show's prize for 0 to 5 right answers."),
    paidShows: z.int().min(0).max(1000).describe('How many shows a day pay each player.'),
    handicapBasis: z.int().min(0).max(300),
    handicapPercent: z.int().min(0).max(100),
    selfSavedCount: z.boolean().describe('Whether games that bowlers saved themselves count in the standings.'),
    timeZone: z.string().max(64).refine(isTimeZone, 'give a time zone such as America/Chicago'),
  })
  .openapi('RoomSettings');

const route = {
  ...roomRoute,
  path: '/v1/room' as const,
  tags: ['Room'],
  responses: answers("The room's settings.", SettingsSchema),
};

const show = createRoute({ ...route, method: 'get', summary: "Show the room's settings" });

const change = createRoute({
  ...route,
  method: 'patch',
  summary: 'Change some of them',
  request: { body: body(SettingsSchema.partial().strict()) },
});

export const roomRoutes = router()
  .openapi(show, async (c) => c.json(await transact(c, { read: readNothing, decide: (draft) => draft.settings })))
  .openapi(change, async (c) => {
    const settings = await transact(c, {
      read: readNothing,
      decide(draft) {
        draft.changeSettings(c.req.valid('json'));
        return draft.settings;
      },
    });
    return c.json(settings);
  });

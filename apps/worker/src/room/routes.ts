import { createRoute, z } from '@hono/zod-openapi';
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

const SettingsSchema = z
  .object({
    tie: TieSchema,
    openingBalance: Dollars,
    daily: Dollars,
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

import { createRoute, z } from '@hono/zod-openapi';
import { ok, QUESTIONS, readAmount } from '@parlor/core/internal';
import type { Draft } from '../books/draft.ts';
import { readNothing, transact } from '../books/transact.ts';
import { DateOrderSchema } from '../files/schemas.ts';
import { Problem } from '../http/problem.ts';
import { answers, body, roomRoute, router } from '../http/routes.ts';
import { Amount, Dollars, TieSchema } from '../wallet/schemas.ts';

function isTimeZone(timeZone: string): boolean {
  try {
    return !!new Intl.DateTimeFormat('en', { timeZone });
  } catch {
    return false;
  }
}

const rises = (prizes: readonly number[]): boolean =>
  prizes.every((prize, at) => prize >= (prizes[at - 1] ?? 0));

const SettingsSchema = z
  .object({
    tie: TieSchema,
    openingBalance: Dollars,
    daily: Dollars,
    maxBet: Dollars.min(1).nullable().describe('Null for no limit but the wallet.'),
    casino: z.boolean().describe('Whether rounds can be started.'),
    yahtzee: z.boolean(),
    trivia: z.boolean(),
    give: z.boolean(),
    privateSolo: z.boolean().describe('Whether the bot shows a solo game to its player alone.'),
    ladder: z
      .array(Dollars)
      .length(QUESTIONS + 1)
      .readonly()
      .refine(rises, 'more right answers cannot pay less')
      .describe("The show's prize for 0 to 5 right answers."),
    paidShows: z.int().min(0).max(1000).describe('How many shows a day pay each player.'),
    handicapBasis: z.int().min(0).max(300),
    handicapPercent: z.int().min(0).max(100),
    selfSavedCount: z
      .boolean()
      .describe('Whether games that bowlers saved themselves count in the standings.'),
    timeZone: z.string().max(64).refine(isTimeZone, 'give a time zone such as America/Chicago'),
    dateOrder: DateOrderSchema.nullable().describe(
      'For a file whose dates do not show it. Null to ask each time.',
    ),
  })
  .openapi('RoomSettings');

/** A fixed prize may be given as players type amounts, though there is no wallet to take a share of. */
const TypedPrize = Amount.transform((typed, context) => {
  const prize = typed === 0 ? ok(0) : readAmount(typed, 0);
  if (!prize.ok)
    context.addIssue(
      prize.error.code === 'bad-amount'
        ? prize.error.detail.replace(/\.$/, '')
        : 'give a sum, not a share',
    );
  return prize.ok ? prize.value : z.NEVER;
});

const [Fixed, ...otherTies] = TieSchema.options;
const TypedTie = z.discriminatedUnion('pays', [Fixed.extend({ amount: TypedPrize }), ...otherTies]);

const route = {
  ...roomRoute,
  path: '/v1/room' as const,
  tags: ['Room'],
  responses: answers("The room's settings.", SettingsSchema.extend({ season: z.int() })),
};

const show = createRoute({ ...route, method: 'get', summary: "Show the room's settings" });

const change = createRoute({
  ...route,
  method: 'patch',
  summary: 'Change some of them',
  request: { body: body(SettingsSchema.extend({ tie: TypedTie }).partial().strict()) },
});

const newSeason = createRoute({
  ...route,
  method: 'post',
  path: '/v1/room/seasons',
  summary: 'Start a new season',
  description: 'Wallets open afresh, open rounds and shows are void, and the ledger stays.',
  request: {
    body: body(
      z.object({
        season: z.int().describe("The new season's number, so that it cannot start twice."),
      }),
    ),
  },
});

const viewRoom = ({ settings, season }: Draft) => ({ ...settings, season });

export const roomRoutes = router()
  .openapi(show, async (c) => c.json(await transact(c, { read: readNothing, decide: viewRoom })))
  .openapi(newSeason, async (c) => {
    const { season } = c.req.valid('json');
    const room = await transact(c, {
      read: readNothing,
      decide(draft) {
        if (season !== draft.season + 1)
          throw new Problem(
            'wrong-moment',
            `This is season ${draft.season}, so the next is ${draft.season + 1}.`,
          );
        draft.claimRoom({ season });
        return viewRoom(draft);
      },
    });
    return c.json(room);
  })
  .openapi(change, async (c) => {
    const settings = await transact(c, {
      read: readNothing,
      decide(draft) {
        draft.changeSettings(c.req.valid('json'));
        return viewRoom(draft);
      },
    });
    return c.json(settings);
  });

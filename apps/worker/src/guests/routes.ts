import { createRoute, z } from '@hono/zod-openapi';
import { eq } from 'drizzle-orm';
import { newId, newSecret, sha256 } from '../books/crypto.ts';
import { connect, retrying } from '../books/database.ts';
import { guests } from '../books/schema.ts';
import { readNothing, transact } from '../books/transact.ts';
import { GUEST_ID, GUEST_TOKEN, isGuest, Name } from '../http/caller.ts';
import { Problem } from '../http/problem.ts';
import { answers, body, playerRoute, publicRoute, router } from '../http/routes.ts';

const tags = ['Guests'];
const named = body(z.object({ name: Name.openapi({ example: 'Ada' }) }));

const create = createRoute({
  ...publicRoute,
  tags,
  method: 'post',
  path: '/v1/guests',
  summary: 'Become a guest, with a wallet in the lobby',
  request: { body: named },
  responses: answers(
    'The token is shown this once.',
    z.object({ token: z.string(), player: z.string() }),
  ),
});

const rename = createRoute({
  ...playerRoute,
  tags,
  method: 'put',
  path: '/v1/guests/name',
  summary: "Change the guest's name",
  request: { body: named },
  responses: answers('The name.', z.object({ name: z.string() })),
});

export const guestRoutes = router()
  .openapi(create, async (c) => {
    const [token, player] = [GUEST_TOKEN + newSecret(), GUEST_ID + newId()];
    const guest = { tokenHash: await sha256(token), player, name: c.req.valid('json').name };
    await retrying(() => connect(c.env.DB).insert(guests).values(guest).onConflictDoNothing());
    return c.json({ token, player });
  })
  .openapi(rename, async (c) => {
    const { name } = c.req.valid('json');
    if (!isGuest(c.var.caller))
      throw new Problem('not-yours', 'Only a guest has a name to change. Others send Parlor-Name.');
    const answer = await transact(c, {
      read: readNothing,
      decide(draft) {
        draft.wallet.name = name;
        draft.write(
          draft.db.update(guests).set({ name }).where(eq(guests.player, draft.caller.player)),
        );
        return { name };
      },
    });
    return c.json(answer);
  });

import { createRoute, z } from '@hono/zod-openapi';
import { Name, PlayerId, Secret } from '../http/names.ts';
import {
  answers,
  body,
  clubManagerRoute,
  clubRoute,
  guestRoute,
  heavy,
  publicRoute,
  router,
} from '../http/routes.ts';
import { mostClubs, requireClubs } from './allowance.ts';
import { changeInvite, deleteClub, isNameTaken, renameClub, showClub } from './club.ts';
import { foundClub, joinClub, previewInvite } from './joining.ts';
import { leaveClub, removeMember, setRole } from './members.ts';
import { MEMBER_ROLES } from './membership.ts';

const tags = ['Clubs'];
const manager = { ...clubManagerRoute, tags };

const named = body(z.object({ name: Name.openapi({ example: 'Friday night' }) }));
const invited = body(z.object({ invite: Secret }));
const params = z.object({ player: PlayerId });

const NamedClub = z.object({ id: z.string().describe('For `Parlor-Club`.'), name: z.string() });
const Role = z.enum(MEMBER_ROLES);
const changed = answers('The member who was changed.', z.object({ player: z.string() }));

const ClubSchema = NamedClub.extend({
  role: Role.describe("The caller's."),
  invite: z.string().nullable().describe('Only for managers.'),
  members: z.array(
    z.object({ player: z.string(), name: z.string(), role: Role, you: z.boolean() }),
  ),
}).openapi('Club');

const found = createRoute({
  ...guestRoute,
  tags,
  method: 'post',
  path: '/v1/clubs',
  summary: 'Found a club: a private room, which its founder manages',
  request: { body: named },
  responses: answers('The club.', NamedClub.extend({ invite: z.string() })),
});

const preview = createRoute({
  ...publicRoute,
  tags,
  method: 'post',
  path: '/v1/clubs/preview',
  summary: 'See what an invitation leads to',
  request: { body: body(z.object({ invite: Secret, name: Name.optional() })) },
  responses: answers(
    'The club.',
    NamedClub.extend({
      members: z.int(),
      nameTaken: z.boolean().optional().describe('With `name`: whether a member goes by it.'),
    }),
  ),
});

const join = createRoute({
  ...guestRoute,
  tags,
  method: 'post',
  path: '/v1/clubs/join',
  summary: 'Join a club',
  request: { body: invited },
  responses: answers('The club.', NamedClub),
});

const show = createRoute({
  ...clubRoute,
  tags,
  method: 'get',
  path: '/v1/club',
  summary: 'Show the club and its members',
  responses: answers('The club.', ClubSchema),
});

const leave = createRoute({
  ...heavy(clubRoute),
  tags,
  method: 'post',
  path: '/v1/club/leave',
  summary: 'Leave the club',
  description: 'The wallet there is kept for a return. The last manager cannot leave.',
  responses: changed,
});

const rename = createRoute({
  ...manager,
  method: 'patch',
  path: '/v1/club',
  summary: "Change the club's name",
  request: { body: named },
  responses: answers('The name.', z.object({ name: z.string() })),
});

const remove = createRoute({
  ...manager,
  method: 'delete',
  path: '/v1/club',
  summary: 'Delete the club, with its wallets, games, league and packs',
  responses: answers('Deleted.', z.object({ id: z.string() })),
});

const reinvite = createRoute({
  ...manager,
  method: 'post',
  path: '/v1/club/invite',
  summary: 'Change the invitation, so that the old one lets nobody in',
  responses: answers('The new invitation.', z.object({ invite: z.string() })),
});

const appoint = createRoute({
  ...manager,
  method: 'put',
  path: '/v1/club/members/{player}',
  summary: 'Make a member a manager, or a manager a member',
  request: { params, body: body(z.object({ role: z.enum(['manager', 'member']) })) },
  responses: changed,
});

const dismiss = createRoute({
  ...heavy(manager),
  method: 'delete',
  path: '/v1/club/members/{player}',
  summary: 'Remove a member',
  description: 'They could come back as another guest, unless the invitation is changed too.',
  request: { params },
  responses: changed,
});

export const clubRoutes = router()
  .openapi(found, async (c) => {
    requireClubs(c.env);
    return c.json(await foundClub(c.var.action, c.req.valid('json').name, mostClubs(c.env)));
  })
  .openapi(preview, async (c) => {
    requireClubs(c.env);
    const { invite, name } = c.req.valid('json');
    const club = await previewInvite(c.var.engine, invite);
    if (name === undefined) return c.json(club);
    return c.json({ ...club, nameTaken: await isNameTaken(c.var.engine, club.id, name) });
  })
  .openapi(join, async (c) => {
    requireClubs(c.env);
    return c.json(await joinClub(c.var.action, c.req.valid('json').invite));
  })
  .openapi(show, async (c) => c.json(await showClub(c.var.action)))
  .openapi(leave, async (c) => c.json(await leaveClub(c.var.action)))
  .openapi(rename, async (c) => c.json(await renameClub(c.var.action, c.req.valid('json').name)))
  .openapi(remove, async (c) => c.json(await deleteClub(c.var.action)))
  .openapi(reinvite, async (c) => c.json(await changeInvite(c.var.action)))
  .openapi(appoint, async (c) =>
    c.json(await setRole(c.var.action, c.req.valid('param').player, c.req.valid('json').role)),
  )
  .openapi(dismiss, async (c) =>
    c.json(await removeMember(c.var.action, c.req.valid('param').player)),
  );

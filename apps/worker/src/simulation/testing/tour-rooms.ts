import { bearer } from '../../testing/callers.ts';

/** The part of the tour that uses clubs and sign-ins. `go` makes a request and notes its rows. */
export async function tourRooms(parlor, go) {
  async function redeem({ code }) {
    await go('POST /v1/sign-ins/preview', { body: { code } });
    return bearer(parlor, (await go('POST /v1/sign-ins/redeem', { body: { code } })).token);
  }
  const browser = await redeem(await go('POST /v1/sign-ins'));
  await go('GET /v1/caller', { as: browser });
  await go('DELETE /v1/sign-ins/current', { as: browser });
  await go('DELETE /v1/sign-ins');

  const made = [];
  for (const name of ['Flo', 'Gil', 'Hal'])
    made.push(await go('POST /v1/guests', { body: { name } }));
  const [flo, gil, hal] = made.map(({ token }) => bearer(parlor, token));
  await redeem(await go('POST /v1/guests/links', { as: flo }));
  await go('DELETE /v1/guests/links', { as: flo });

  const { id, invite } = await go('POST /v1/clubs', { body: { name: 'Fridays' }, as: flo });
  await go('POST /v1/clubs/preview', { body: { invite } });
  for (const as of [gil, hal]) await go('POST /v1/clubs/join', { body: { invite }, as });
  const as = flo.inClub(id);
  for (const path of ['club', 'caller', 'leaderboard', 'room/wallets'])
    await go(`GET /v1/${path}`, { as });
  await go('PATCH /v1/club', { body: { name: 'Sundays' }, as });
  await go('PUT /v1/club/members/{player}', { id: made[1].player, body: { role: 'manager' }, as });
  await go('DELETE /v1/club/members/{player}', { id: made[2].player, as });
  await go('POST /v1/club/invite', { as });
  await go('POST /v1/club/leave', { as: gil.inClub(id) });
  await go('DELETE /v1/club', { as });
  // The tour's scheduled job then clears it out.
  await parlor.sql('UPDATE clubs SET deleted_at = 0');
}

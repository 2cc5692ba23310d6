import { bearer } from '../../../testing/callers.ts';
import { namedDuel, openDuel } from './duels.ts';
import { daily, gift } from './economy.ts';
import { bet } from './games.ts';

/** Guests found a club and join it, while money already moves there. */
export async function inClub(scene) {
  const { chance, journal, parlor, send } = scene;
  const guests = [];
  for (const name of ['Founder', 'Friend', 'Latecomer']) {
    const { token, player } = (await parlor.post('/v1/guests', { name })).body;
    guests.push({ id: player, ...bearer(parlor, token) });
  }
  const [founder, friend, latecomer] = guests;
  const { id, invite } = (await send(founder, 'post', '/v1/clubs', { name: 'Club' })) ?? {};
  if (!id) return;
  journal.count('clubs');

  const join = (guest) => send(guest, 'post', '/v1/clubs/join', { invite });
  const members = guests.map((guest) => ({
    id: guest.id,
    room: `club:${id}`,
    ...guest.inClub(id),
  }));
  const club = { ...scene, anyone: () => chance.pick(members) };
  await join(friend);
  await Promise.all([
    join(latecomer),
    ...members.map((member) => gift(club, member)),
    namedDuel(club, members[0]),
    bet(club, members[1]),
  ]);
}

/** One player spends in a browser and in Discord at once. */
export async function signedIn(scene, regular) {
  const { parlor, send } = scene;
  const { code } = (await scene.calm().send(regular, 'post', '/v1/sign-ins')) ?? {};
  if (!code) return;
  const { token } = (await send(parlor, 'post', '/v1/sign-ins/redeem', { code })) ?? {};
  if (!token) return;
  scene.journal.count('sign-ins');
  const browser = { ...regular, ...bearer(parlor, token) };
  await Promise.all([
    daily(scene, browser),
    gift(scene, browser),
    openDuel(scene, browser),
    daily(scene, regular),
    gift(scene, regular),
  ]);
}

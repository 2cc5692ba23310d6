import { DUELS } from './duels.ts';
import { daily, look } from './economy.ts';
import { bet, partyShow, slowRound, soloShow } from './games.ts';

const LOBBY = 'lobby';

/** Each request makes a new guest, so it is sent only once. */
export async function newGuest(parlor, name) {
  const { token, player } = (await parlor.post('/v1/guests', { name })).body;
  return { id: player, room: LOBBY, ...parlor.as({ Authorization: `Bearer ${token}` }) };
}

async function triesToDuel({ journal, send }, guest) {
  const duel = await send(guest, 'post', DUELS, { bet: 1 });
  journal.check(!duel, 'guests', 'a guest began a duel');
}

export async function inLobby(scene) {
  const { chance, guests } = scene;
  const lobby = { ...scene, anyone: () => chance.pick(guests) };
  const guest = lobby.anyone();
  const pastime = chance.pick([bet, slowRound, soloShow, look, triesToDuel, partyShow]);
  await Promise.all([daily(lobby, guest), bet(lobby, guest), pastime(lobby, guest)]);
}

/** A guest leaves a round open and is erased, which ends their token. */
export async function passingGuest(scene) {
  const { journal, parlor, send } = scene;
  const guest = { ...(await newGuest(parlor, 'Passing')), id: 'visitor' };
  await Promise.all([daily(scene, guest), bet(scene, guest, false)]);
  await scene.calm().send(guest, 'delete', '/v1/me');
  journal.count('erasures');
  const wallet = await send(guest, 'get', '/v1/wallet');
  journal.check(!wallet, 'guests', "an erased guest's token still works");
}

/** Guests, clubs and sign-ins, made as a browser makes them. */
export async function guestOf(parlor, name = 'Gus') {
  const { token, player } = (await parlor.post('/v1/guests', { name })).body;
  return { ...bearer(parlor, token), player };
}

export function bearer(parlor, token) {
  const headers = { Authorization: `Bearer ${token}` };
  const inClub = (club) => parlor.as({ ...headers, 'Parlor-Club': club });
  return { ...parlor.as(headers), token, inClub };
}

/** A club with these members, of whom the first founded it. Each acts in the club. */
export async function clubOf(parlor, ...names) {
  const guests = await Promise.all(names.map((name) => guestOf(parlor, name)));
  const { id, invite } = (await guests[0].post('/v1/clubs', { name: 'Fridays' })).body;
  for (const guest of guests.slice(1)) await guest.post('/v1/clubs/join', { invite });
  const members = guests.map((guest) => ({ ...guest, ...guest.inClub(id), outside: guest }));
  return { id, invite, members };
}

export async function signIn(parlor, player, terms = {}) {
  const { code } = (await player.post('/v1/sign-ins', terms)).body;
  return bearer(parlor, (await parlor.post('/v1/sign-ins/redeem', { code })).body.token);
}

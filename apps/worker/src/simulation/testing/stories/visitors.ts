import { answer, challenge, TOO_LONG_MS } from './duels.ts';
import { daily, gift } from './economy.ts';
import { bet, partyShow } from './games.ts';

// A visitor is a newcomer who gets erased.

function arrive({ chance, parlor }, { room }) {
  return parlor.player(room, `visitor-${chance.below(2 ** 31)}`);
}

async function erase({ journal, send }, visitor) {
  const erased = await send(visitor, 'delete', '/v1/me');
  if (erased) journal.count('erasures');
  return erased !== undefined;
}

/** Everyone here has a name, so a place without one is an erased player's too. */
async function checkGone({ journal, send, anyone }, visitor, game) {
  const { places } = await send(anyone(), 'get', `/v1/leaderboard?game=${game}`);
  const isListed = places.some(({ name }) => name === visitor.id || name === 'Player');
  journal.check(!isListed, 'erased', `an erased player is on the leaderboard of ${game}`);
}

/** A visitor plays, is erased while giving and being given money, and comes back. */
export async function visit(scene, regular) {
  const visitor = arrive(scene, regular);
  await Promise.all([daily(scene, visitor), gift(scene, visitor), gift(scene, regular, visitor)]);
  await bet(scene, visitor, scene.chance.oneIn(2));
  await scene.send(visitor, 'get', '/v1/me');
  await Promise.all([
    erase(scene, visitor),
    gift(scene.calm(), visitor),
    gift(scene, regular, visitor),
  ]);
  await Promise.all([daily(scene, visitor), bet(scene, visitor)]);
}

export async function erasedChallenger(scene, regular) {
  const { chance, time } = scene;
  const visitor = arrive(scene, regular);
  const duel = await challenge(scene, visitor, regular);
  if (!duel) return;
  const end = chance.pick([
    () => answer(scene, regular, duel, 'accept'),
    () => answer(scene, regular, duel, 'accept'),
    () => answer(scene, regular, duel, 'decline'),
    () => time.pass(TOO_LONG_MS),
  ]);
  const erasure = erase(scene, visitor);
  await (chance.oneIn(2) ? erasure.then(end) : end());
  if (!(await erasure)) return;
  await gift(scene, regular, visitor);
  await checkGone(scene, visitor, chance.pick(['money', 'duel']));
}

export async function erasedTaker(scene, regular) {
  const visitor = arrive(scene, regular);
  const duel = await challenge(scene, regular, visitor);
  if (!duel) return;
  const [erased] = await Promise.all([
    erase(scene, visitor),
    answer(scene.calm(), visitor, duel, 'accept'),
  ]);
  if (erased) await checkGone(scene, visitor, 'duel');
}

/** A visitor answers a party's first question, and is erased before it pays. */
export async function erasedFromParty(scene, host) {
  const visitor = arrive(scene, host);
  let erased = false;
  await partyShow(scene, host, async (moves) => {
    await scene.send(visitor, 'post', moves, { move: 'answer', choice: 'a' });
    erased = await erase(scene, visitor);
  });
  if (erased) await checkGone(scene, visitor, 'trivia');
}

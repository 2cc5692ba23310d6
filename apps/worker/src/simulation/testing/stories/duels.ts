import { amountFrom, newSeason } from './economy.ts';
import { move, start } from './games.ts';

export const DUELS = '/v1/duels';

/** A challenge waits for ten minutes. */
export const TOO_LONG_MS = 11 * 60_000;

async function open(scene, challenger, options, path = DUELS) {
  const duel = await start(scene, challenger, DUELS, options, path);
  if (!duel) return undefined;
  const { id: game, bet, balance } = duel;
  scene.journal.paid(challenger, 'duel-stake', -bet, { game, balance });
  return duel;
}

/** With nobody to be `against`, anyone may accept. */
export function challenge(scene, challenger, against) {
  const { chance } = scene;
  const bet = chance.oneIn(4) ? amountFrom(chance) : 1 + chance.below(50);
  return open(scene, challenger, { bet, against: against?.id, againstName: against?.id });
}

export async function answer(scene, player, duel, name) {
  const ended = await move(scene, player, DUELS, duel, { move: name });
  if (ended) scene.journal.answeredDuel(player, ended);
  return ended;
}

export async function namedDuel(scene, challenger) {
  const { chance, anyone } = scene;
  const taker = anyone();
  let duel = await challenge(scene, challenger, taker);
  if (!duel) return;
  const answers = [
    () => answer(scene, taker, duel, 'accept'),
    () => answer(scene, taker, duel, 'accept'),
    () => answer(scene, taker, duel, 'decline'),
    () => answer(scene, challenger, duel, 'cancel'),
    () => answer(scene, anyone(), duel, 'accept'),
  ];
  const racing = Array.from({ length: 1 + chance.below(3) }, () => chance.pick(answers));
  await Promise.all(racing.map((press) => press()));
  if (chance.oneIn(2)) return;

  const [asker, other] = chance.oneIn(2) ? [challenger, taker] : [taker, challenger];
  duel = await open(scene, asker, {}, `${DUELS}/${duel.id}/rematch`);
  if (!duel) return;
  scene.journal.count('rematches');
  await answer(scene, other, duel, 'accept');
}

export async function openDuel(scene, challenger) {
  const duel = await challenge(scene, challenger);
  if (!duel) return;
  const presses = Array.from({ length: 3 }, () => answer(scene, scene.anyone(), duel, 'accept'));
  if (scene.chance.oneIn(3)) presses.push(answer(scene, challenger, duel, 'cancel'));
  await Promise.all(presses);
}

/** The next request or the scheduled job finds that the time is up. An accept may just be in time. */
export async function lateDuel(scene, challenger) {
  const { chance, journal, time, send, anyone } = scene;
  const duel = await challenge(scene, challenger);
  if (!duel) return;
  const waits = [chance.oneIn(2) ? time.pass(TOO_LONG_MS) : time.passAndSweep(chance, TOO_LONG_MS)];
  if (chance.oneIn(3)) waits.push(answer(scene, anyone(), duel, 'accept'));
  await Promise.all(waits);
  const seen = await send(anyone(), 'get', `${DUELS}/${duel.id}`);
  journal.check(seen?.status === 'over', 'overdue', `duel ${duel.id} outlasted its time`);
}

/** A season begins, and the challenger's wallet opens afresh, while the duel is being answered. */
export async function duelAtSeasonEnd(scene, challenger) {
  const { chance, send, anyone } = scene;
  const taker = anyone();
  const duel = await challenge(scene, challenger, taker);
  if (!duel) return;
  async function reopen() {
    await newSeason(scene, anyone());
    await send(challenger, 'get', '/v1/wallet');
  }
  async function answerSoon() {
    await send(taker, 'get', `${DUELS}/${duel.id}`);
    await answer(scene, taker, duel, chance.pick(['accept', 'decline']));
  }
  await Promise.all([reopen(), answerSoon()]);
}

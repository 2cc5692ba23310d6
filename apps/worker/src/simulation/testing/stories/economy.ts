import { DAY_MS, LIMITS } from '@parlor/core/internal';

export const amountFrom = (chance) =>
  chance.oneIn(4) ? chance.pick(['all', 'half', '25%', 2_000_000]) : 1 + chance.below(400);

export async function gift({ chance, journal, send, anyone }, player, to = anyone()) {
  const sent = await send(player, 'post', '/v1/wallet/transfers', {
    to: to.id,
    toName: to.id,
    amount: amountFrom(chance),
  });
  if (!sent) return;
  journal.paid(player, 'gift-sent', -sent.amount, { other: to.id, balance: sent.balance });
  journal.paid(to, 'gift-received', sent.amount, { other: player.id });
}

export async function daily({ journal, send }, player) {
  const wallet = await send(player, 'post', '/v1/wallet/daily');
  if (wallet) journal.paid(player, 'daily', wallet.paid, { balance: wallet.balance });
}

export async function adjust({ chance, journal, send, anyone }, player) {
  const [manager, take] = [anyone(), chance.oneIn(4)];
  const amount = take ? amountFrom(chance) : 1 + chance.below(3000);
  const done = await send(manager, 'post', '/v1/room/grants', {
    to: player.id,
    toName: player.id,
    amount,
    take,
    note: 'A test',
  });
  if (done)
    journal.paid(player, take ? 'take' : 'grant', done.amount, {
      other: manager.id,
      balance: done.balance,
    });
}

export async function look({ chance, send }, player) {
  await send(player, 'get', chance.pick(['/v1/wallet', '/v1/wallet/ledger', '/v1/leaderboard']));
}

export async function newSeason({ journal, send, anyone }, player) {
  const { season } = await send(player, 'get', '/v1/room');
  const begin = (manager) => send(manager, 'post', '/v1/room/seasons', { season: season + 1 });
  const begun = (await Promise.all([begin(player), begin(anyone())])).filter(Boolean);
  journal.check(begun.length <= 1, 'moves', `season ${season + 1} began twice`);
  if (begun.length > 0) journal.count('seasons');
}

/** Gifts are on their way as a season begins, and their receiver's wallet opens afresh. */
export async function giftsAtSeasonEnd(scene, player) {
  const keepGiving = async () => {
    for (let sent = 0; sent < 3; sent++) await gift(scene, scene.anyone(), player);
  };
  const beginSeason = async () => {
    await newSeason(scene, player);
    await daily(scene, player);
  };
  await Promise.all([keepGiving(), keepGiving(), keepGiving(), beginSeason()]);
}

/** A day passes, or enough of them for every open game to be abandoned. */
export async function night({ chance, journal, time }) {
  const days = chance.oneIn(3) ? LIMITS.abandonedDays + 1 : 1;
  await time.passAndSweep(chance, days * DAY_MS);
  journal.count('days', days);
}

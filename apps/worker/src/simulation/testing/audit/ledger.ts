import { DEFAULT_SETTINGS } from '@parlor/core/internal';
import { lineOf, ownerOf } from '../journal.ts';
import { groupBy } from './tables.ts';

export function checkBalances(journal, { wallets, ledger, seasons }, clock) {
  for (const [id, entries] of groupBy(ledger, ({ wallet }) => wallet)) {
    let sum = 0;
    for (const [at, { number, amount, balance, reason }] of entries.entries()) {
      sum += amount;
      journal.check(balance >= 0, 'negative', `${id} held ${balance} after entry ${number}`);
      journal.check(
        balance === sum && number === at + 1,
        'balances',
        `entry ${number} of ${id} does not follow`,
      );
      const due = { opening: DEFAULT_SETTINGS.openingBalance, 'season-end': 0 }[reason] ?? balance;
      journal.check(balance === due, 'balances', `${reason} left ${id} with ${balance}`);
    }
    const count = (wanted) => entries.filter(({ reason }) => reason === wanted).length;
    journal.check(
      count('opening') <= seasons.get(wallets.get(id).room),
      'ledger',
      `${id} opened too often`,
    );
    const days = entries
      .filter(({ reason }) => reason === 'daily')
      .map(({ at }) => clock.dayOf(at));
    journal.check(new Set(days).size === days.length, 'ledger', `${id} took two dailies in a day`);
  }
}

/** The journal's entries, less the credits that were rightly passed over. */
function entriesDue(journal, { wallets, lapses }) {
  const lapsed = new Set(
    lapses.map(({ game, wallet }) => `${game} ${ownerOf(wallets.get(wallet).player)}`),
  );
  return journal.entries.filter(
    ({ game, owner, amount }) => amount < 0 || !lapsed.has(`${game} ${owner}`),
  );
}

/**
 * Every acknowledged entry is in the ledger once, with the balance that its answer gave. The only
 * others are games' payments to players since erased, who cannot ask, and `checkPayouts` has those.
 */
export function checkLedger(journal, tables) {
  const { wallets, ledger } = tables;
  const asked = ledger.filter(({ reason }) => reason !== 'opening' && reason !== 'season-end');
  const stored = groupBy(asked, (entry) =>
    lineOf({ ...wallets.get(entry.wallet), ...entry, other: wallets.get(entry.other)?.player }),
  );
  const exactFirst = entriesDue(journal, tables).toSorted(
    (a, b) => (a.balance === undefined) - (b.balance === undefined),
  );
  for (const { line, balance } of exactFirst) {
    const alike = stored.get(line) ?? [];
    const at = alike.findIndex((entry) => balance === undefined || entry.balance === balance);
    journal.check(at >= 0, 'ledger', `acknowledged but not stored: ${line}, leaving ${balance}`);
    if (at >= 0) alike.splice(at, 1);
  }
  for (const [line, left] of stored) {
    for (const { wallet, game, amount } of left) {
      const isUntold = game !== null && amount > 0 && wallets.get(wallet).player === null;
      if (isUntold) journal.count('payments that no answer told of');
      else journal.fail('ledger', `stored but not acknowledged: ${line}`);
    }
  }
}

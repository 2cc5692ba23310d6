import type { Transaction } from '../engine/transaction.ts';
import { insertOpenSeat, insertSeat } from './rows.ts';
import { LATEST, PREVIOUS } from './states.ts';
import type { Change } from './steps.ts';

/** Makes a game the acting player's latest of its kind, if they have just started or joined it. */
export function takeSeat(
  tx: Transaction,
  { before, after }: Change,
  { oneAtATime }: { readonly oneAtATime: boolean },
): void {
  const { db, wallet } = tx;
  const { id, kind } = after;
  const latest = LATEST.of(wallet);
  const last = latest?.[kind];
  // Taking part in another's game must not hide the one that the player has to finish first.
  const sitsHere = !before || (!oneAtATime && after.players.includes(wallet.id));
  const wasSeated = last === id && before?.players.includes(wallet.id);
  if (!sitsHere || wasSeated) return;

  const seat = { wallet: wallet.id, game: id };
  LATEST.set(wallet, { ...latest, [kind]: id });
  tx.write(insertSeat(db, seat));
  if (oneAtATime) return;

  if (last && last !== id) PREVIOUS.set(wallet, { ...PREVIOUS.of(wallet), [kind]: last });
  if (after.status !== 'over') tx.write(insertOpenSeat(db, seat));
}

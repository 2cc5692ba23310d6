import type { Reason } from '@parlor/core/internal';

interface LedgerLine {
  readonly reason: string;
  readonly note: string | null;
  /** The name of the player on the other side, if there is one and it is still known. */
  readonly other: string | null;
}

/** Each reason in words, given the name of the player on the other side. */
const REASON_WORDS: Readonly<Record<Reason, (other: string) => string>> = {
  opening: () => 'Opening balance',
  daily: () => 'Daily money',
  'casino-stake': () => 'Casino bet',
  'casino-payout': () => 'Casino payout',
  'trivia-prize': () => 'Game show prize',
  'gift-sent': (other) => `Gift to ${other}`,
  'gift-received': (other) => `Gift from ${other}`,
  grant: (other) => `Granted by ${other}`,
  take: (other) => `Taken by ${other}`,
  'season-end': () => 'End of the season',
};

function isKnownReason(reason: string): reason is Reason {
  return Object.hasOwn(REASON_WORDS, reason);
}

/** A ledger entry in words. A reason from a newer server is shown as it came. */
export function describeEntry({ reason, note, other }: LedgerLine): string {
  const words = isKnownReason(reason) ? REASON_WORDS[reason](other ?? 'a player') : reason;
  return note ? `${words}: ${note}` : words;
}

import { type Dollars, formatDollars, type Reason } from '@parlor/core/internal';
import { heading } from '../drawing/blocks.ts';
import { lineChart } from '../drawing/chart.ts';
import { type Picture, picture } from '../drawing/svg.ts';
import { drawableName } from '../drawing/text.ts';

interface Entry {
  readonly amount: Dollars;
  readonly balance: Dollars;
  readonly reason: string;
  readonly note: string | null;
  readonly other: string | null;
  readonly at: string;
}

const REASON_WORDS: Readonly<Record<Reason, string>> = {
  opening: 'Opening balance',
  daily: 'Daily money',
  'casino-stake': 'Casino bet',
  'casino-payout': 'Casino payout',
  'trivia-prize': 'Game show prize',
  'gift-sent': 'Gift to',
  'gift-received': 'Gift from',
  grant: 'Granted by',
  take: 'Taken by',
  'season-end': 'End of the season',
};

export const signedDollars = (amount: Dollars): string =>
  (amount > 0 ? '+' : '') + formatDollars(amount);

export function describeEntry({ reason, note, other }: Entry): string {
  const words = new Map(Object.entries(REASON_WORDS)).get(reason) ?? reason;
  return `${words}${/ (to|from|by)$/.test(words) ? ` ${other ?? 'a player'}` : ''}${note ? `: ${note}` : ''}`;
}

const shortDollars = (amount: Dollars): string =>
  `$${new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 3 }).format(amount)}`;

/** `entries` are newest first, as the ledger lists them. */
export function walletPicture(name: string, entries: readonly Entry[]): Picture {
  const values = entries.map(({ balance }) => balance).reverse();
  const balance = formatDollars(values.at(-1) ?? 0);
  const day = (entry: Entry | undefined): string => entry?.at.slice(0, 10) ?? '';
  const range = `from ${formatDollars(Math.min(...values))} to ${formatDollars(Math.max(...values))}`;
  return picture(
    {
      description: `${name} has ${balance}. In the last ${values.length} entries the balance ranged ${range}.`,
      height: 400,
    },
    heading(balance, `${drawableName(name)}'s wallet`),
    lineChart({
      values,
      top: 108,
      height: 268,
      ends: [day(entries.at(-1)), day(entries[0])],
      format: shortDollars,
    }),
  );
}

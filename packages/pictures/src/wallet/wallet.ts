import { type Dollars, formatDollars } from '@parlor/core/internal';
import { shortDollars } from '@parlor/words';
import { heading } from '../drawing/blocks.ts';
import { lineChart } from '../drawing/chart.ts';
import { type Picture, picture } from '../drawing/svg.ts';
import { drawableName } from '../drawing/text.ts';

interface DatedBalance {
  readonly balance: Dollars;
  readonly at: string;
}

const dayOf = (entry: DatedBalance | undefined): string => entry?.at.slice(0, 10) ?? '';

/** `entries` are newest first, as the ledger lists them. */
export function walletPicture(name: string, entries: readonly DatedBalance[]): Picture {
  const values = entries.map(({ balance }) => balance).reverse();
  const balance = formatDollars(values.at(-1) ?? 0);
  const lowest = formatDollars(Math.min(...values));
  const highest = formatDollars(Math.max(...values));
  const range = `from ${lowest} to ${highest}`;
  const history = `Lately the balance has ranged ${range}.`;
  return picture(
    { description: `${name} has ${balance}. ${history}`, height: 400 },
    heading(balance, `${drawableName(name)}'s wallet`),
    lineChart({
      values,
      top: 108,
      height: 268,
      ends: [dayOf(entries.at(-1)), dayOf(entries[0])],
      format: shortDollars,
    }),
  );
}

import { type Dollars, formatDollars } from '@parlor/core/internal';

/** A count and its noun, as in "1 game" and "1,200 games". */
export function counted(count: number, noun: string): string {
  const form = count === 1 ? noun : `${noun}s`;
  return `${count.toLocaleString('en-US')} ${form}`;
}

/** A change to a balance, as in "+$50". */
export function signedDollars(amount: Dollars): string {
  return amount > 0 ? `+${formatDollars(amount)}` : formatDollars(amount);
}

/** An amount that fits beside a chart, as in "$1.5M". */
export function shortDollars(amount: Dollars): string {
  const compact = new Intl.NumberFormat('en-US', {
    notation: 'compact',
    maximumSignificantDigits: 3,
  });
  return `$${compact.format(amount)}`;
}

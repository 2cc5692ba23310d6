import { nameKey } from '@parlor/core/internal';
import { kindOfLabel, withoutLastWord } from '../labels.ts';

/** A row's pins in each of its game columns, where they are plain numbers. */
export type Figures = readonly (number | undefined)[];

/** Tells the rows that sum up bowlers from the bowlers, by their labels and by adding up the rows above. */
export class SummaryFinder {
  private readonly names = new Set<string>();
  private sums: number[] = [];
  private rows = 0;
  /** Whether a summary has come since the last bowler, so that the next starts a new team. */
  private closed = false;

  /** Whether the row is a summary. If it is not, it joins the rows that a later one may sum up. */
  isSummary(label: string, figures: Figures): boolean {
    const found = this.looksLikeSummary(label, figures);
    if (found) this.closed = true;
    else this.add(label, figures);
    return found;
  }

  /** A header printed again starts a new team too. */
  startAgain(): void {
    this.closed = true;
  }

  private looksLikeSummary(label: string, figures: Figures): boolean {
    const kind = kindOfLabel(label);
    if (kind === 'summary') return true;
    const sums = this.countMatches(figures, (sum, pins) => sum === pins);
    // A bowler may match one sum by chance, but not two.
    if (kind === 'name' && label) return sums > 1;
    const averages = this.countMatches(
      figures,
      (sum, pins) => Math.abs(sum / this.rows - pins) < 1,
    );
    const namesBowler = this.names.has(nameKey(withoutLastWord(label)));
    // One bowler's third game is often the average of the first two.
    const isAverage = averages > 1 || (averages === 1 && !label && this.names.size > 1);
    return sums > 0 || isAverage || namesBowler;
  }

  /** How many figures the row has, if every one matches the sum above it, and otherwise 0. */
  private countMatches(figures: Figures, matches: (sum: number, pins: number) => boolean): number {
    if (this.rows < 2) return 0;
    const verdicts = figures.flatMap((pins, at) =>
      pins ? [matches(this.sums[at] ?? 0, pins)] : [],
    );
    return verdicts.every(Boolean) ? verdicts.length : 0;
  }

  /** Counts a row that is known to be a bowler's. */
  add(label: string, figures: Figures): void {
    if (!figures.some(Boolean)) return;
    if (this.closed) {
      this.sums = [];
      this.rows = 0;
      this.closed = false;
    }
    if (label) this.names.add(nameKey(label));
    for (const [at, pins = 0] of figures.entries()) this.sums[at] = (this.sums[at] ?? 0) + pins;
    this.rows++;
  }
}

interface SavedGame {
  readonly bowler: string;
  readonly date: string | null;
  readonly number: number | null;
  readonly total: number;
}

export function describeSavedGame({ bowler, date, number, total }: SavedGame): string {
  const parts = [bowler, date ?? 'no date', number === null ? null : `game ${number}`];
  return `${parts.filter((part) => part !== null).join(' · ')}: ${total}`;
}

type UploadCounts = Readonly<Record<'replaced' | 'unchanged' | 'removed' | 'skipped', number>>;

/** What an upload did beside adding games, as in `, 2 replaced, 1 skipped`. */
export function describeOtherCounts({
  replaced,
  unchanged,
  removed,
  skipped,
}: UploadCounts): string {
  const counts = {
    replaced,
    'already there': unchanged,
    "of this file's earlier games taken out": removed,
    skipped,
  };
  return Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([what, count]) => `, ${count.toLocaleString('en-US')} ${what}`)
    .join('');
}

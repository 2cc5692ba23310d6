import type { Answer, Doubt, FileAnswers } from '@parlor/client';
import type { BowlingRules } from '@parlor/core/internal';
import { publicApi } from '../page/api.ts';
import type { Line } from './scores.tsx';

function asksDateOrder({ choices }: Doubt): boolean {
  return choices.some(({ answers }) => answers.dateOrder !== undefined);
}

const placeOf = ({ tab, line }: Line): string => JSON.stringify([tab, line]);
const hasDateError = (line: Line): boolean => !('error' in line) && line.dateError !== undefined;

/** Scores a file. A date that only waits for the question about day and month gets no error. */
export async function scoreFile(
  bytes: Uint8Array<ArrayBuffer>,
  query: FileAnswers & { rules: BowlingRules },
): Promise<Answer<'scoreFile'>> {
  const scored = await publicApi.scoreFile(bytes, query);
  if (!scored.reading.doubts.some(asksDateOrder)) return scored;

  // The API tells an ambiguous date from a bad one only in words. The bad ones are those that still
  // have an error once the question is answered, either way.
  const answered = await publicApi.scoreFile(bytes, { ...query, dateOrder: 'day-first' });
  const badDates = new Set(answered.games.filter(hasDateError).map(placeOf));
  const games = scored.games.map((line) => {
    if ('error' in line || badDates.has(placeOf(line))) return line;
    return { ...line, dateError: undefined };
  });
  return { ...scored, games };
}

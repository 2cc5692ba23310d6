import { BOWLING_RULES, type BowlingRules, type Card, LIMITS, ok, type Result } from '@parlor/core/internal';
import { dateReader } from '../table/dates.ts';
import { tooManyRows } from '../table/row.ts';
import { unguarded } from '../table/write.ts';
import type { BadLine, GameLine } from './game.ts';

/** A game's card, or its total where the file gives no more. */
export type Score = Result<Card | number, BadLine['error']>;

/** A game as the file words it. */
export interface Entry {
  readonly line: number;
  readonly score: (rules: BowlingRules) => Score;
  readonly player?: string | undefined;
  readonly date?: string | undefined;
  readonly number?: string | undefined;
  readonly rules?: string | undefined;
  readonly total?: string | undefined;
}

export function badSheet(detail: string, frame?: number): Result<never, BadLine['error']> {
  const error = { code: 'bad-sheet', detail };
  return { ok: false, error: frame ? { ...error, detail: `Frame ${frame}: ${detail}`, frame } : error };
}

export const isWhole = (score: Score): boolean => score.ok && typeof score.value !== 'number' && score.value.complete;

function rulesNamed(name: string): Result<BowlingRules, BadLine['error']> {
  const letters = (text: string): string =>
    text
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[^a-z]/g, '');
  const rules = BOWLING_RULES.find((known) => letters(known) === letters(name.slice(0, LIMITS.nameLength)));
  return rules ? ok(rules) : badSheet(`The rules must be one of ${BOWLING_RULES.join(', ')}.`);
}

function wholeNumber(cell = ''): number | undefined {
  const text = cell.slice(0, LIMITS.nameLength).normalize('NFKC');
  const digits = /^(?:game|g|no\.?)?\s*#?(\d{1,9})(?:[.,]0+)?(?:\s*(?:pins|pts|points))?$/i.exec(text)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

function nameIn(cell = ''): string {
  const name = unguarded(cell.slice(0, 4 * LIMITS.nameLength)).replace(/[\s\p{Cc}]+/gu, ' ');
  return name
    .normalize()
    .trim()
    .slice(0, LIMITS.nameLength)
    .replace(/\p{Cs}/gu, '');
}

/** Scores a file's entries. It counts them first, so that too many are refused before any work. */
export function scoreEntries(source: Iterable<Entry>, usualRules: BowlingRules): GameLine[] {
  const entries: Entry[] = [];
  for (const entry of source) if (entries.push(entry) > LIMITS.fileGames) throw tooManyRows();
  const readDate = dateReader(entries.map(({ date }) => date ?? ''));
  return entries.map((entry): GameLine => {
    const player = nameIn(entry.player);
    const place = { line: entry.line, ...(player && { player }) };
    const rules = entry.rules ? rulesNamed(entry.rules) : ok(usualRules);
    const score = rules.ok ? entry.score(rules.value) : rules;
    if (!score.ok) return { ...place, error: score.error };
    const { value } = score;
    const game =
      typeof value === 'number'
        ? { total: value, complete: true }
        : { total: value.total, complete: value.complete, card: value };
    const [number, recorded] = [wholeNumber(entry.number), wholeNumber(entry.total)];
    return {
      ...place,
      ...game,
      ...(entry.date && readDate(entry.date)),
      ...(number !== undefined && { number }),
      ...(recorded !== undefined && recorded !== game.total && { recorded }),
    };
  });
}

import { LIMITS } from '@parlor/core/internal';
import { FileRefusal } from '../table/refusal.ts';
import { LONGEST_ROW, MOST_ROWS } from '../table/row.ts';
import { lineCounter } from '../table/text.ts';
import { columnsOf } from './columns.ts';
import { badSheet, type Entry } from './entry.ts';
import { type Fields, isOneGame, valueEntries } from './json-entry.ts';
import { type Span, spansOf } from './spans.ts';

const LIST_OF_GAMES = /^"(games|sheets|scores|results|data|items|records|rows)"\s*:\s*\[/i;
const KEY_LENGTH = 100;

/** JSON has no undefined, so that stands for text which does not parse. */
function parsed(json: string): unknown {
  try {
    return json.length > LONGEST_ROW ? undefined : JSON.parse(json.replace(/,\s*([\]}])$/, '$1'));
  } catch {
    return undefined;
  }
}

const slice = (text: string, { start, end }: Span): string => text.slice(start, end);

function partsOf(text: string, { start, end }: Span): Span[] {
  return spansOf(text, { start: start + 1, end: end - 1 }, ',', LIMITS.fileGames) ?? [];
}

/** The bowler, date and rules that stand beside a list of games. */
function sharedFields(text: string, members: readonly Span[]): Fields {
  const pairs = members.flatMap((member) => Object.entries(parsed(`{${slice(text, member)}}`) ?? {}));
  const { player, date, rules } = columnsOf(pairs.map(([key]) => key)).roles;
  // Beside a list, a plain name is as likely the league's as the bowler's.
  return Object.fromEntries(pairs.filter(([key], at) => [player, date, rules].includes(at) && key !== 'name'));
}

function gamesIn(text: string, whole: Span): [Span[], Fields] {
  if (text[whole.start] === '[') {
    const list = parsed(slice(text, whole));
    return [Array.isArray(list) && isOneGame(list) ? [whole] : partsOf(text, whole), {}];
  }
  const members = text[whole.start] === '{' ? partsOf(text, whole) : [];
  for (const member of members) {
    const key = LIST_OF_GAMES.exec(text.slice(member.start, member.start + KEY_LENGTH))?.[0];
    if (!key) continue;
    const others = members.filter((other) => other !== member);
    return [partsOf(text, { start: member.start + key.length - 1, end: member.end }), sharedFields(text, others)];
  }
  return [[whole], {}];
}

function* entriesOf(text: string, values: readonly Span[]): Generator<Entry> {
  const lineAt = lineCounter(text);
  for (const whole of values) {
    const [games, shared] = gamesIn(text, whole);
    for (const span of games) {
      const [line, value] = [lineAt(span.start), parsed(slice(text, span))];
      if (value !== undefined) yield* valueEntries(line, value, shared);
      else yield { line, score: () => badSheet('This is not one game in valid JSON. Check its quotes and commas.') };
    }
  }
}

/** Each line as a value of its own, so that one broken line of JSON Lines spoils no other. */
function lineSpans(text: string): Span[] {
  const spans: Span[] = [];
  for (const { index, 0: line } of text.matchAll(/\S[^\r\n]*/g)) {
    if (spans.push({ start: index, end: index + line.trimEnd().length }) > MOST_ROWS) break;
  }
  return spans;
}

/** The games in JSON or JSON Lines, or nothing if the text is neither, as sheets in brackets are not. */
export function jsonEntries(commented: string): Iterable<Entry> | undefined {
  const text = commented.replace(/^[ \t]{0,80}(\/\/|#).*/gm, '');
  const fence = /^\s*```\w*/.exec(text)?.[0].length ?? 0;
  const start = fence + text.slice(fence).search(/\S/);
  const end = fence > 0 && text.lastIndexOf('```') > start ? text.lastIndexOf('```') : text.length;
  const opening = text.slice(start, start + LONGEST_ROW);
  if (!/^(\[|\{\s*["}])/.test(opening)) return undefined;
  const firstLine = parsed(opening.split(/[\r\n]/, 1)[0] ?? '');
  if (firstLine !== undefined && fence === 0) return entriesOf(text, lineSpans(text));
  if (
    !/^(\{|\[\s*[\r\n"{]|\[\s*\[.*[\],]\s*[\r\n]\s*[\]\d]|\[\s*\[.*,\s*[\r\n])/.test(opening.slice(0, 1000)) &&
    opening.length < LONGEST_ROW
  ) {
    return undefined;
  }
  const values = spansOf(text, { start, end }, '\r\n', LIMITS.fileGames);
  if (!values) throw new FileRefusal('bad-file', 'The JSON has a bracket or a quote that is never closed.');
  return /^(\{|\[\s*[\r\n"{])/.test(opening) || values.length === 1 ? entriesOf(text, values) : undefined;
}

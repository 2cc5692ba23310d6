import { LIMITS } from '@parlor/core/internal';
import { tooMuch } from '../../grid/budget.ts';

/** Where a JSON value or member stands in the text. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

function stringEnd(text: string, opening: number): number {
  let at = opening + 1;
  while (at < text.length && text[at] !== '"' && text[at] !== '\n') at += text[at] === '\\' ? 2 : 1;
  return at;
}

/**
 * Cuts text at each separator outside brackets and strings, or gives nothing if its brackets do not
 * pair up. JSON.parse alone could tell no line numbers, and would build a huge value before it
 * could be counted.
 */
export function spansOf(text: string, within: Span, separators: string): Span[] | undefined {
  const spans: Span[] = [];
  let depth = 0;
  let start = -1;
  let end = -1;
  for (let at = within.start; at < within.end; at++) {
    const character = text.charAt(at);
    if (depth === 0 && separators.includes(character)) {
      if (start >= 0) spans.push({ start, end });
      if (spans.length > LIMITS.fileGames) throw tooMuch('games');
      start = -1;
    } else if (character > ' ') {
      if (start < 0) start = at;
      if (character === '"') at = stringEnd(text, at);
      else if (character === '[' || character === '{') depth++;
      else if (character === ']' || character === '}') depth--;
      end = at + 1;
    }
  }
  if (start >= 0) spans.push({ start, end });
  return depth === 0 ? spans : undefined;
}

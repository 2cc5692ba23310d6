import { FileRefusal } from '../table/refusal.ts';
import { MOST_ROWS } from '../table/row.ts';
import { lineCounter } from '../table/text.ts';
import { type Draft, type Skipped, tidy, tooManyQuestions } from './draft.ts';
import { decoderFor } from './encoding.ts';

/** A title in brackets above a table does not make the file JSON. */
export function looksLikeJson(text: string): boolean {
  return /^\s*(\{\s*["}]|\[\s*[{\]])/.test(text);
}

function field(value: unknown, name: string): unknown {
  if (typeof value !== 'object' || value === null) return undefined;
  return Object.entries(value).find(([key]) => key.toLowerCase().replace(/[_ ]/g, '') === name)?.[1];
}

function textOf(value: unknown): string {
  return ['string', 'number', 'boolean'].includes(typeof value) ? String(value) : '';
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    throw new FileRefusal('bad-file', 'The JSON is damaged or cut short. Check its commas, quotes and brackets.');
  }
}

/** The line on which each item of the list starts, which JSON.parse does not tell. */
function itemLines(text: string, wrapped: boolean): number[] {
  const lineAt = lineCounter(text);
  const lines: number[] = [];
  let depth = 0;
  let inList = !wrapped;
  let previous = '';
  for (const { 0: token, index } of text.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"|\S/g)) {
    const startsItem = (previous === '[' || previous === ',') && depth === (wrapped ? 2 : 1);
    if (inList && startsItem) lines.push(lineAt(index));
    if (wrapped && depth === 1 && token === ':') inList = previous.toLowerCase() === '"results"';
    if (token === '[' || token === '{') depth++;
    if (token === ']' || token === '}') depth--;
    previous = token;
  }
  return lines;
}

function encodedDraft(item: unknown, line: number): Draft {
  const wrong = field(item, 'incorrectanswers');
  return {
    line,
    text: textOf(field(item, 'question')),
    right: textOf(field(item, 'correctanswer')),
    wrong: Array.isArray(wrong) ? wrong.map(textOf) : [],
    difficulty: textOf(field(item, 'difficulty')),
  };
}

/** The questions of a file in Open Trivia DB's format. */
export function jsonDrafts(text: string): (Draft | Skipped)[] {
  const root = parsed(text);
  const items = Array.isArray(root) ? root : field(root, 'results');
  if (!Array.isArray(items)) {
    throw new FileRefusal('bad-file', 'The JSON has no list of questions. Put them in an array named "results".');
  }
  if (items.length > MOST_ROWS) throw tooManyQuestions();
  const lines = itemLines(text, items !== root);
  const drafts = items.map((item, at) => encodedDraft(item, lines[at] ?? 1));
  const decode = decoderFor(
    drafts.map((draft) => draft.text),
    drafts.flatMap(({ right, wrong }) => [right, ...wrong]),
  );
  const plain = (encoded: string): string => tidy(decode(encoded));
  return drafts.map((draft) => ({
    line: draft.line,
    text: plain(draft.text),
    right: plain(draft.right),
    wrong: draft.wrong.map(plain).filter(Boolean),
    // Only base64 changes the spelling of easy, medium and hard.
    difficulty: /^(ZWFzeQ==|bWVkaXVt|aGFyZA==)$/.test(draft.difficulty)
      ? atob(draft.difficulty)
      : tidy(draft.difficulty),
  }));
}

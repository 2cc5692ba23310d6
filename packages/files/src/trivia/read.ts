import { LIMITS, type Question, type Result } from '@parlor/core/internal';
import { openFile } from '../table/open.ts';
import { attempt, FileRefusal } from '../table/refusal.ts';
import { MOST_ROWS } from '../table/row.ts';
import { checked, type Draft, folded, type Skipped, tooManyQuestions } from './draft.ts';
import { jsonDrafts, looksLikeJson } from './json.ts';
import { tableDrafts } from './table.ts';

export interface Pack {
  readonly questions: Question[];
  readonly skipped: Skipped[];
}

/** Comes along when a pack is copied out of a chat. */
const CODE_FENCE = /^```[a-z]*[ \t]*$/gm;
const REASONS_IN_A_REFUSAL = 3;

function sorted(drafts: Iterable<Draft | Skipped>): Pack {
  const pack: Pack = { questions: [], skipped: [] };
  const firstLines = new Map<string, number>();
  for (const draft of drafts) {
    if (pack.skipped.length === MOST_ROWS) throw tooManyQuestions();
    const question = 'reason' in draft ? draft : checked(draft);
    if ('reason' in question) {
      pack.skipped.push(question);
      continue;
    }
    // "Which is the odd one out?" can be asked many times with other answers.
    const key = folded(`${question.text}\n${question.right}`);
    const first = firstLines.get(key);
    if (first) pack.skipped.push({ line: draft.line, reason: `The question repeats the one on line ${first}.` });
    else if (pack.questions.push(question) > LIMITS.packQuestions) throw tooManyQuestions();
    firstLines.set(key, first ?? draft.line);
  }
  return pack;
}

/** Reads a table or Open Trivia DB's JSON. A question that cannot be used is skipped, and the rest are kept. */
export function readPack(bytes: Uint8Array): Result<Pack> {
  return attempt(() => {
    if (bytes.length > LIMITS.packBytes) {
      throw new FileRefusal('too-big', `A pack is at most ${LIMITS.packBytes / 2 ** 20} MB. Split it into several.`);
    }
    const opened = openFile(bytes);
    const contents = 'text' in opened ? { text: opened.text.replace(CODE_FENCE, '') } : opened;
    const isJson = 'text' in contents && looksLikeJson(contents.text);
    const pack = sorted(isJson ? jsonDrafts(contents.text) : tableDrafts(contents));
    if (pack.questions.length > 0) return pack;
    const reasons = pack.skipped.slice(0, REASONS_IN_A_REFUSAL).map(({ line, reason }) => `Line ${line}: ${reason}`);
    throw new FileRefusal('bad-file', ['The file has no question that can be used.', ...reasons].join(' '));
  });
}

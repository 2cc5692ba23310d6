import { LIMITS, type Question } from '@parlor/core/internal';
import { FileRefusal } from '../table/refusal.ts';

export interface Skipped {
  readonly line: number;
  readonly reason: string;
}

/** A question as its file has it, tidied but not yet checked. */
export interface Draft {
  readonly line: number;
  readonly text: string;
  readonly right: string;
  readonly wrong: readonly string[];
  readonly difficulty: string;
}

const DIFFICULTIES = new Map(Object.entries({ '': 3, easy: 1, medium: 3, hard: 5 }));
const PLACE = '(?:[a-d]|[1-4])';
const ORDER_BOUND = [
  /^(all|none|both|neither|either|any)( of)?( the)? (above|below|preceding|previous|following)\b/i,
  new RegExp(`^(both|neither|either|answers|options|choices) ${PLACE}(, ?${PLACE})*,? (and|&|n?or) ${PLACE}\\W*$`, 'i'),
];
const LETTER_LIST = /^[a-d](, ?[a-d])*,? (and|&|or) [a-d]( only)?\W*$/i;
const QUOTED_LENGTH = 40;

export function tooManyQuestions(): FileRefusal {
  const most = LIMITS.packQuestions.toLocaleString('en-US');
  return new FileRefusal('too-big', `A pack holds at most ${most} questions. Split it into several.`);
}

export function tidy(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

/** The form in which two texts count as the same. */
export function folded(text: string): string {
  return text.normalize('NFC').toLowerCase();
}

export function quoted(text: string): string {
  const letters = [...text.slice(0, 2 * QUOTED_LENGTH + 1)];
  return letters.length > QUOTED_LENGTH ? `"${letters.slice(0, QUOTED_LENGTH).join('')}…"` : `"${text}"`;
}

function difficultyOf(cell: string): number | undefined {
  const plain = cell.normalize('NFKC').toLowerCase();
  return /^[1-5]([.,]0+)?(e\+0+)?$/.test(plain) ? Number.parseInt(plain, 10) : DIFFICULTIES.get(plain);
}

function orderBound(choices: readonly string[]): string | undefined {
  // Among choices that are all like it, as pairs of vitamins are, "A and B" is an answer of its own.
  const lettersPoint = !choices.every((choice) => /^[a-z]\b/i.test(choice) && / (and|&|or) [a-z]\b/i.test(choice));
  return choices.find(
    (choice) => ORDER_BOUND.some((form) => form.test(choice)) || (lettersPoint && LETTER_LIST.test(choice)),
  );
}

function flawOf({ text, right, wrong }: Draft): string | undefined {
  const choices = [right, ...wrong];
  if (!text) return 'The question is empty.';
  if (!right) return 'There is no right answer.';
  if (choices.length < 3 || choices.length > 4) {
    return `A question needs three or four choices, and this has ${choices.length}.`;
  }
  if (text.length > LIMITS.questionLength) return `The question is longer than ${LIMITS.questionLength} characters.`;
  const long = choices.find((choice) => choice.length > LIMITS.choiceLength);
  if (long) return `The choice ${quoted(long)} is longer than ${LIMITS.choiceLength} characters.`;
  // Letter case tells choices apart: Co is cobalt and CO is a gas.
  const repeated = choices.find((choice, at) => choices.findIndex((it) => it.normalize() === choice.normalize()) < at);
  if (repeated) return `The choice ${quoted(repeated)} is there twice.`;
  const bound = orderBound(choices);
  return bound && `The choice ${quoted(bound)} depends on the order of the choices, which a show shuffles.`;
}

export function checked(draft: Draft): Question | Skipped {
  const { line, text, right, wrong } = draft;
  const reason = flawOf(draft);
  if (reason) return { line, reason };
  const difficulty = difficultyOf(draft.difficulty);
  if (difficulty) return { text, right, wrong, difficulty };
  return { line, reason: `${quoted(draft.difficulty)} is not a difficulty. Write easy, medium, hard or 1 to 5.` };
}

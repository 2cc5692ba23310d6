import { LIMITS, ok, type Question, type Result } from '@parlor/core/internal';
import { quoted, wordList, wordsOf } from '../reading/words.ts';
import type { Unchecked } from './context.ts';

const LEVELS = [1, 2, 3, 4, 5];
const ALPHABET = [...'abcdefghijklmnopqrstuvwxyz'];
const DIFFICULTIES = new Map(Object.entries({ '': 3, easy: 1, medium: 3, hard: 5 }));
const LEAST_CHOICES = 3;
const MOST_CHOICES = 4;

const QUANTIFIERS = wordList('all none both neither either any');
const DIRECTIONS = wordList('above below preceding previous following');
const LIST_STARTS = wordList('both neither either answers options choices');
const LETTERS = wordList('a b c d');
const PLACES = [...LETTERS, ...wordList('1 2 3 4')];
const CONJUNCTIONS = wordList('and or nor');

/** The form in which two texts count as the same. */
export function folded(text: string): string {
  return text.normalize('NFC').toLowerCase();
}

function difficultyOf(cell: string): number | undefined {
  const text = cell.normalize('NFKC').toLowerCase();
  const number = Number(text.replace(',', '.'));
  return LEVELS.includes(number) ? number : DIFFICULTIES.get(text);
}

const wordsOfChoice = (choice: string): string[] => wordsOf(choice.replaceAll('&', ' and '));

/** Whether some words are a list such as `a b and c`, made of these labels. */
function listsLabels(words: readonly string[], labels: readonly string[]): boolean {
  const listed = words.toSpliced(-2, 1);
  return (
    words.length > 2 &&
    CONJUNCTIONS.includes(words.at(-2) ?? '') &&
    listed.every((word) => labels.includes(word))
  );
}

/** As `All of the above` and `Both A and B` do. */
function pointsAtOthers(choice: string): boolean {
  const [first = '', ...rest] = wordsOfChoice(choice);
  const direction = rest.find((word) => word !== 'of' && word !== 'the') ?? '';
  if (QUANTIFIERS.includes(first) && DIRECTIONS.includes(direction)) return true;
  return LIST_STARTS.includes(first) && listsLabels(rest, PLACES);
}

/** The choice that only makes sense in the order in which the file has them, if there is one. */
function orderBound(choices: readonly string[]): string | undefined {
  const lists = (labels: readonly string[]) => (choice: string) =>
    listsLabels(
      wordsOfChoice(choice).filter((word) => word !== 'only'),
      labels,
    );
  // Among choices that are all like it, as pairs of vitamins are, "A and B" is an answer of its
  // own.
  const allAlike = choices.every(lists(ALPHABET));
  return choices.find(pointsAtOthers) ?? (allAlike ? undefined : choices.find(lists(LETTERS)));
}

function flawOf({ text, right, wrong }: Unchecked): string | undefined {
  const choices = [right, ...wrong];
  if (!text) return 'The question is empty.';
  if (!right) return 'There is no right answer.';
  if (choices.length < LEAST_CHOICES || choices.length > MOST_CHOICES) {
    return `A question needs three or four choices, and this has ${choices.length}.`;
  }
  if (text.length > LIMITS.questionLength) {
    return `The question is longer than ${LIMITS.questionLength} characters.`;
  }
  const long = choices.find((choice) => choice.length > LIMITS.choiceLength);
  if (long) return `The choice ${quoted(long)} is longer than ${LIMITS.choiceLength} characters.`;
  // Letter case tells choices apart: Co is cobalt and CO is a gas.
  const normalized = choices.map((choice) => choice.normalize());
  const repeated = normalized.find((choice, at) => normalized.indexOf(choice) < at);
  if (repeated) return `The choice ${quoted(repeated)} is there twice.`;
  const bound = orderBound(choices);
  return (
    bound &&
    `The choice ${quoted(bound)} depends on the order of the choices, which a show shuffles.`
  );
}

/** The question, or why a show cannot ask it. */
export function checkQuestion(question: Unchecked): Result<Question, string> {
  const flaw = flawOf(question);
  if (flaw) return { ok: false, error: flaw };
  const { text, right, wrong } = question;
  const difficulty = difficultyOf(question.difficulty);
  if (difficulty) return ok({ text, right, wrong, difficulty });
  return {
    ok: false,
    error: `${quoted(question.difficulty)} is not a difficulty. Write easy, medium, hard or 1 to 5.`,
  };
}

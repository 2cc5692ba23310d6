import { ok, type Result } from '@parlor/core/internal';
import { hasDigit, quoted, startsWithDigit } from '../reading/words.ts';
import { folded } from './check.ts';

// A Correct cell names one of a row's choices by its text, its letter or its number.

/** How a table's Correct column is to be read. */
export interface Numbering {
  /** The number of the first choice. */
  readonly from: 0 | 1;
  /** Whether a number is always a choice's place, even where another choice has it as its text. */
  readonly alwaysPlaces: boolean;
}

/** A Correct cell and the choices beside it. */
export interface Keyed {
  readonly answer: string;
  readonly choices: readonly string[];
}

const LETTERS = 'abcdefgh';
/** As in `B`, `(2)`, `2.0` or `Option B`. */
const POINTER = /^(?:(?:option|choice|answer) ?)?\(?(?<label>[a-h0-8])(?:[.,]0+)?[.):]?$/i;
/** As in `B) Paris` or `2 - Paris`. */
const LABELLED = /^\(?(?<label>[a-h0-8])(?:[.):]| -) ?(?<text>.+)$/i;
/** As in `1,3` or `A, C`. */
const SEVERAL = /^[a-h1-8](?:\s*[,;.&]\s*[a-h1-8])+$/i;
/** As in `3`, `-40` or `2.5`. */
const NUMERAL = /^-?\d[\d.,]*$/;
/**
 * With this many rows that can only mean a place, and none that can only mean a text, all mean
 * places.
 */
const ROWS_TO_SHOW_A_HABIT = 3;

const labelIn = (answer: string): string | undefined =>
  POINTER.exec(answer.normalize('NFKC'))?.groups?.label;

function placeOf(label: string, from: number): number {
  return hasDigit(label) ? Number(label) - from : LETTERS.indexOf(label.toLowerCase());
}

export function placesByText({ answer, choices }: Keyed): number[] {
  if (choices.includes(answer)) return [choices.indexOf(answer)];
  return choices.flatMap((choice, place) => (folded(choice) === folded(answer) ? [place] : []));
}

export function placesByLabel({ answer, choices }: Keyed, from: number): number[] {
  const alone = labelIn(answer);
  if (alone) return choices[placeOf(alone, from)] ? [placeOf(alone, from)] : [];
  const { label, text } = LABELLED.exec(answer)?.groups ?? {};
  if (!label || !text) return [];
  return folded(choices[placeOf(label, from)] ?? '') === folded(text) ? [placeOf(label, from)] : [];
}

/** What a table's rows show of its numbering. */
export interface Shown {
  /** Whether any row names its choice by a number that is no choice's text. */
  readonly numbered: boolean;
  /** 0 if a row has that number, and 1 if a row has the number of its last choice. */
  readonly firstNumbers: readonly (0 | 1)[];
  readonly alwaysPlaces: boolean;
}

export function numberingShownBy(rows: readonly Keyed[]): Shown {
  const firstNumbers = new Set<0 | 1>();
  let byNumber = 0;
  let otherwise = 0;
  for (const row of rows) {
    const number = Number(labelIn(row.answer));
    const last = row.choices.findLastIndex(Boolean) + 1;
    const isText = placesByText(row).length > 0;
    if (number <= last && !isText) {
      byNumber++;
      if (number === 0) firstNumbers.add(0);
      if (number === last) firstNumbers.add(1);
    } else if (!(number <= last) && (isText || labelIn(row.answer))) {
      otherwise++;
    }
  }
  const alwaysPlaces = byNumber >= ROWS_TO_SHOW_A_HABIT && otherwise === 0;
  return { numbered: byNumber > 0, firstNumbers: [...firstNumbers], alwaysPlaces };
}

const isNumeral = (text: string): boolean => NUMERAL.test(text);

/**
 * What a Correct cell shows of the cells beside it. It is `among` them, or `outside` them as it is
 * beside wrong answers. A number beside other numbers could be `either` a place or the answer.
 */
export function standingOf(row: Keyed): 'among' | 'outside' | 'either' {
  if (placesByText(row).length > 0 || SEVERAL.test(row.answer)) return 'among';
  const places = [...placesByLabel(row, 0), ...placesByLabel(row, 1)];
  if (places.length === 0) return 'outside';
  const allNumbers = [row.answer, ...row.choices].filter(Boolean).every(isNumeral);
  return allNumbers ? 'either' : 'among';
}

/** The place of the choice that a Correct cell names, or why it names none. */
export function rightPlace(row: Keyed, { from, alwaysPlaces }: Numbering): Result<number, string> {
  const { answer, choices } = row;
  const fail = (error: string): Result<never, string> => ({ ok: false, error });
  if (!answer) return fail('There is no right answer.');

  const labelled = placesByLabel(row, from);
  const isPlace = alwaysPlaces && startsWithDigit(answer) && labelled.length > 0;
  const [place, rival] = new Set(isPlace ? labelled : [...placesByText(row), ...labelled]);
  if (place === undefined) {
    if (SEVERAL.test(answer)) {
      return fail(`${quoted(answer)} names several right answers, and a show's question has one.`);
    }
    return fail(`The right answer ${quoted(answer)} is not one of the choices.`);
  }
  if (rival === undefined) return ok(place);

  const [one, other] = [place, rival].map((at) => quoted(choices[at] ?? ''));
  const example = quoted(`Option ${LETTERS.charAt(place).toUpperCase()}`);
  return fail(
    `The right answer ${quoted(answer)} could mean ${one} or ${other}. Write it like ${example}.`,
  );
}

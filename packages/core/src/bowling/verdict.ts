import type { Refusal } from '../result.ts';
import { findBlame } from './blame.ts';
import { type Card, cardOf } from './card.ts';
import { Lane } from './lane.ts';
import { type Candidate, candidates } from './notations.ts';
import type { BowlingRules } from './rules.ts';
import { EM_DASH, tokenize } from './tokens.ts';

/**
 * Why a sheet cannot be scored, and where.
 *
 * @example
 * const caretUnder = (error: SheetError): string => `${' '.repeat(error.position)}^`;
 */
export interface SheetError extends Refusal<'bad-sheet' | 'ambiguous-sheet' | 'too-big'> {
  /** A string index into the text as it was given, from 0. */
  readonly position: number;
  /** From 1. */
  readonly frame: number;
}

export interface Explanation {
  readonly error: SheetError;
  /** How many frames must be mended for a whole game; infinite if mending gives none. */
  readonly mends: number;
}

/**
 * What a text of balls comes to. Explaining a refusal is the costly part, so it waits until it is
 * asked for.
 */
export type Verdict =
  { readonly card: Card } | { readonly card: undefined; readonly explain: () => Explanation };

export const EXAMPLE = 'X 7/ 9-';

const STRENGTH = { compact: 3, usual: 2, fallback: 1, stretch: 0, aside: -Infinity } as const;
const WHOLE_GAME = 4;

export function badFrame(frame: number, cause: string, position: number): SheetError {
  return { code: 'bad-sheet', detail: `Frame ${frame}: ${cause}`, position, frame };
}

function refused(error: SheetError): Verdict {
  return { card: undefined, explain: () => ({ error, mends: Infinity }) };
}

/** Reads a text in every notation that it might be in, and weighs the readings. */
export function verdictOn(text: string, rules: BowlingRules): Verdict {
  const tokens = tokenize(text);
  if (tokens.length === 0) {
    const detail = `The sheet is empty. Write the balls in order, as in ${EXAMPLE}.`;
    return refused({ code: 'bad-sheet', detail, position: 0, frame: 1 });
  }
  const single = candidates(text, tokens, rules);
  const double = text.includes(EM_DASH) ? candidates(text, tokenize(text, true), rules) : [];
  // Phones make more long dashes than people type, so those readings are the first to be blamed.
  const explain = (): Explanation => explainFault(text, [...double, ...single], rules);
  return chooseGame(text, [...single, ...double]) ?? { card: undefined, explain };
}

/** The games that the readings come to, the strongest first. */
function rankGames(found: readonly Candidate[]): { card: Card; strength: number }[] {
  const games = [];
  for (const { standing, reading } of found) {
    if (!(reading instanceof Lane)) continue;
    if (standing === 'stretch' && !reading.complete) continue;
    const strength = STRENGTH[standing] + (reading.complete ? WHOLE_GAME : 0);
    games.push({ card: cardOf(reading), strength });
  }
  return games.sort((a, b) => b.strength - a.strength);
}

function ambiguous(text: string, one: Card, other: Card): SheetError {
  const firstDifference = one.frames.findIndex(
    ({ marks }, index) => marks.join() !== other.frames[index]?.marks.join(),
  );
  const frame = firstDifference + 1;
  const detail = `Frame ${frame}: This is ambiguous. Write either ${one.sheet} or ${other.sheet}.`;
  const position = Math.max(0, text.search(/10|—/));
  return { code: 'ambiguous-sheet', detail, position, frame };
}

/** The game of the strongest reading, or undefined if no reading works. */
function chooseGame(text: string, found: readonly Candidate[]): Verdict | undefined {
  const games = rankGames(found);
  const [best] = games;
  if (!best || best.strength === STRENGTH.aside) return undefined;
  const rival = games.find(({ card }) => card.sheet !== best.card.sheet);
  if (!rival) return { card: best.card };
  if (rival.strength === best.strength) return refused(ambiguous(text, best.card, rival.card));

  const notice = `Read as ${best.card.sheet}. If you meant ${rival.card.sheet}, write it that way.`;
  return { card: { ...best.card, notice } };
}

function explainFault(text: string, found: readonly Candidate[], rules: BowlingRules): Explanation {
  const { fault, mends } = findBlame(found, rules);
  return {
    error: badFrame(fault.frame, fault.cause ?? describeUnknownMark(text, fault.at), fault.at),
    mends,
  };
}

function describeUnknownMark(text: string, at: number): string {
  // Destructuring takes a whole character, even one that is two code units long.
  const [character = ''] = text.slice(at);
  const name = /[\p{L}\p{N}\p{P}\p{S}]/u.test(character) ? `"${character}"` : 'This character';
  return `${name} is no bowling mark. Use 0 to 9, X for a strike, / for a spare and - for a miss.`;
}

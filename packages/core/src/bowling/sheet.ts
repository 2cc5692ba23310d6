import { LIMITS } from '../limits.ts';
import { ok, type Refusal, type Result } from '../result.ts';
import { type Card, cardOf } from './card.ts';
import { BOWLING_RULES, type BowlingRules } from './frame.ts';
import { Lane } from './lane.ts';
import { type Candidate, candidates } from './notations.ts';
import { readPlain } from './plain.ts';
import type { Fault } from './readings.ts';
import { EM_DASH, tokenize } from './tokens.ts';

export interface SheetError extends Refusal<'bad-sheet' | 'ambiguous-sheet' | 'too-big'> {
  /** A string index into the text as it was given, from 0. */
  readonly position: number;
  /** From 1. */
  readonly frame: number;
}

const STRENGTH = { compact: 3, usual: 2, fallback: 1, stretch: 0, aside: -Infinity } as const;
const WHOLE_GAME = 4;

function fail(code: SheetError['code'], detail: string, position = 0, frame = 1): Result<never, SheetError> {
  return { ok: false, error: { code, detail, position, frame } };
}

/** Scores a game, whole or in progress, written in any common notation. */
export function scoreSheet(text: string, rules: BowlingRules = 'ten-pin'): Result<Card, SheetError> {
  if (!BOWLING_RULES.includes(rules)) throw new RangeError(`The rules must be one of ${BOWLING_RULES.join(', ')}.`);
  if (text.length > LIMITS.sheetLength) {
    return fail('too-big', `A sheet is at most ${LIMITS.sheetLength} characters.`, LIMITS.sheetLength);
  }
  const plain = readPlain(text, rules);
  if (plain) return ok(cardOf(plain));

  const tokens = tokenize(text);
  if (tokens.length === 0) return fail('bad-sheet', 'The sheet is empty. Write the balls in order, as in X 7/ 9-.');

  const found = candidates(text, tokens, rules);
  if (text.includes(EM_DASH)) found.push(...candidates(text, tokenize(text, true), rules));
  return choose(text, found);
}

function choose(text: string, found: readonly Candidate[]): Result<Card, SheetError> {
  const games = found
    .flatMap(({ standing, reading }) => {
      if (!(reading instanceof Lane) || (standing === 'stretch' && !reading.complete)) return [];
      return [{ card: cardOf(reading), strength: STRENGTH[standing] + (reading.complete ? WHOLE_GAME : 0) }];
    })
    .sort((a, b) => b.strength - a.strength);

  const [best] = games;
  if (!best || best.strength === STRENGTH.aside) return explain(text, found);
  const rival = games.find(({ card }) => card.sheet !== best.card.sheet);
  if (!rival) return ok(best.card);

  const [ours, theirs] = [best.card, rival.card];
  if (rival.strength < best.strength) {
    return ok({ ...ours, notice: `Read as ${ours.sheet}. If you meant ${theirs.sheet}, write it that way.` });
  }
  const frame = ours.frames.findIndex(({ marks }, index) => marks.join() !== theirs.frames[index]?.marks.join()) + 1;
  const detail = `Frame ${frame}: This is ambiguous. Write either ${ours.sheet} or ${theirs.sheet}.`;
  return fail('ambiguous-sheet', detail, Math.max(0, text.search(/10|—/)), frame);
}

/** No reading works, so blame the likeliest, unless another usual one got well past it. */
function explain(text: string, found: readonly Candidate[]): Result<never, SheetError> {
  const faults = found.flatMap(({ standing, reading }): Fault[] =>
    reading instanceof Lane || STRENGTH[standing] < STRENGTH.fallback ? [] : [reading],
  );
  const { at, frame, cause } = faults.reduce((likeliest, other) => (other.at > likeliest.at + 3 ? other : likeliest));
  return fail('bad-sheet', `Frame ${frame}: ${cause ?? unknownMark(text, at)}`, at, frame);
}

function unknownMark(text: string, at: number): string {
  const character = String.fromCodePoint(text.codePointAt(at) ?? 0);
  const name = /[\p{L}\p{N}\p{P}\p{S}]/u.test(character) ? `"${character}"` : 'This character';
  return `${name} is no bowling mark. Use 0 to 9, X for a strike, / for a spare and - for a miss.`;
}

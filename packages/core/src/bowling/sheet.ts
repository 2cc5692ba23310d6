import { LIMITS } from '../limits.ts';
import { ok, type Refusal, type Result } from '../result.ts';
import { type Card, cardOf } from './card.ts';
import { BOWLING_RULES, type BowlingRules } from './frame.ts';
import { Lane } from './lane.ts';
import { PINS } from './mark.ts';
import { type Candidate, candidates } from './notations.ts';
import { readPlain } from './plain.ts';
import type { Fault } from './readings.ts';
import { EM_DASH, tokenize } from './tokens.ts';
import { couldBeTotal, findWrittenTotal, isTotalOf, type WrittenTotal } from './written-total.ts';

export interface SheetError extends Refusal<'bad-sheet' | 'ambiguous-sheet' | 'too-big'> {
  /** A string index into the text as it was given, from 0. */
  readonly position: number;
  /** From 1. */
  readonly frame: number;
}

type Score = Result<Card, SheetError>;

const EXAMPLE = 'X 7/ 9-';
const DASH_APART = /\s\p{Pd}/u;
const STRENGTH = { compact: 3, usual: 2, fallback: 1, stretch: 0, aside: -Infinity } as const;
const WHOLE_GAME = 4;

function fail(code: SheetError['code'], detail: string, position = 0, frame = 1): Result<never, SheetError> {
  return { ok: false, error: { code, detail, position, frame } };
}

/** Scores a game, whole or in progress, written in any common notation. A whole game's total may follow it. */
export function scoreSheet(text: string, rules: BowlingRules = 'ten-pin'): Result<Card, SheetError> {
  if (!BOWLING_RULES.includes(rules)) throw new RangeError(`The rules must be one of ${BOWLING_RULES.join(', ')}.`);
  if (text.length > LIMITS.sheetLength) {
    return fail('too-big', `A sheet is at most ${LIMITS.sheetLength} characters.`, LIMITS.sheetLength);
  }
  const score = scoreBalls(text, rules);
  if (score.ok && score.value.complete) return score;

  const written = findWrittenTotal(text);
  if (!written) return score;
  if (!written.sheet) return withHintOfTotal(score, written);
  return score.ok ? score : scoreWithTotal(score.error, written, rules);
}

/**
 * Parts a whole game from the total written after it, wherever `scoreSheet` does.
 *
 * @example splitRecordedTotal('XXXXXXXXXXXX = 300', 'ten-pin') // { sheet: 'XXXXXXXXXXXX', recorded: 300 }
 */
export function splitRecordedTotal(text: string, rules: BowlingRules): { sheet: string; recorded: number } | undefined {
  const written = text.length <= LIMITS.sheetLength ? findWrittenTotal(text) : undefined;
  if (!written) return undefined;
  const { sheet, score } = gameBefore(written, rules);
  if (!isWhole(score) || !isTotalOf(written, score.value.total)) return undefined;
  return scoreBalls(text, rules).ok ? undefined : { sheet, recorded: Number(written.digits) };
}

function isWhole(score: Score): score is { ok: true; value: Card & { complete: true } } {
  return score.ok && score.value.complete;
}

function withNotice(card: Card, notice: string): Score {
  return ok({ ...card, notice: card.notice ? `${card.notice} ${notice}` : notice });
}

function withAdvice(error: SheetError, advice: string): Score {
  return { ok: false, error: { ...error, detail: `${error.detail} ${advice}` } };
}

/** A dash before the total is the game's last miss if the game needs one, and otherwise only sets the total off. */
function gameBefore({ sheet }: WrittenTotal, rules: BowlingRules): { sheet: string; score: Score } {
  const withDash = { sheet, score: scoreBalls(sheet, rules) };
  if (!DASH_APART.test(sheet.slice(-2))) return withDash;
  const shorter = sheet.slice(0, -1).trimEnd();
  const without = { sheet: shorter, score: scoreBalls(shorter, rules) };
  return isWhole(withDash.score) && !isWhole(without.score) ? withDash : without;
}

/** Scores a text that is no sheet as it stands, and ends in a number. */
function scoreWithTotal(error: SheetError, written: WrittenTotal, rules: BowlingRules): Score {
  const { score } = gameBefore(written, rules);
  const recorded = Number(written.digits);
  if (!score.ok) return written.labelled || recorded > PINS ? score : { ok: false, error };

  const card = score.value;
  if (!card.complete) {
    if (!written.labelled) return { ok: false, error };
    const frame = Math.max(1, card.frames.findLastIndex(({ rolls }) => rolls.length > 0) + 1);
    const detail = `Frame ${frame}: The game stops here, unfinished. Add the missing balls, or remove the total.`;
    return fail('bad-sheet', detail, written.at, frame);
  }
  if (!isTotalOf(written, card.total)) {
    const doubtful = recorded > PINS && couldBeTotal(written);
    return doubtful ? withAdvice(error, `If ${recorded} is the total, write = ${recorded}.`) : { ok: false, error };
  }
  if (recorded === card.total) return score;
  return withNotice(card, `The total is written as ${recorded}, but the balls make ${card.total}.`);
}

/** A number by itself is read as balls, though whoever typed it may have meant a total. */
function withHintOfTotal(score: Score, written: WrittenTotal): Score {
  const { digits } = written;
  if (!couldBeTotal(written)) return score;
  const advice = `write its balls in order, as in ${EXAMPLE}.`;
  if (!score.ok) return withAdvice(score.error, `If ${digits} is a game's total, ${advice}`);
  const card = score.value;
  // Keypads send our own sheets back, and a first frame such as 72 is one.
  const oneBall = Number(digits) <= PINS && card.frames[0]?.rolls.length === 1;
  if (oneBall || card.sheet === digits) return score;
  return withNotice(
    card,
    `${digits} looks like a total, but was read as the balls ${card.sheet}. To score a game, ${advice}`,
  );
}

function scoreBalls(text: string, rules: BowlingRules): Score {
  const plain = readPlain(text, rules);
  if (plain) return ok(cardOf(plain));

  const tokens = tokenize(text);
  if (tokens.length === 0) return fail('bad-sheet', `The sheet is empty. Write the balls in order, as in ${EXAMPLE}.`);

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

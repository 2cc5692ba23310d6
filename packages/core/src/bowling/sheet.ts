import { LIMITS } from '../limits.ts';
import { ok, type Result } from '../result.ts';
import type { Card } from './card.ts';
import { PINS } from './mark.ts';
import { scorePlain } from './plain.ts';
import { BOWLING_RULES, type BowlingRules, DEFAULT_BOWLING_RULES } from './rules.ts';
import {
  badFrame,
  EXAMPLE,
  type Explanation,
  type SheetError,
  type Verdict,
  verdictOn,
} from './verdict.ts';
import { couldBeTotal, findWrittenTotal, isTotalOf, type WrittenTotal } from './written-total.ts';

export type { SheetError };

type Score = Result<Card, SheetError>;

const DASH_APART = /\s\p{Pd}/u;

/**
 * Scores a game, whole or in progress, written in any common notation. A whole game's total may
 * follow it. A bad sheet gives an error as the result, and unknown rules throw a `RangeError`.
 *
 * @example
 * const game = scoreSheet('XX801044XXXXX3/');
 * if (game.ok) console.log(game.value.total); // 196
 *
 * const slip = scoreSheet('X 99');
 * if (!slip.ok) console.log(slip.error.frame); // 2
 */
export function scoreSheet(
  text: string,
  rules: BowlingRules = DEFAULT_BOWLING_RULES,
): Result<Card, SheetError> {
  if (!BOWLING_RULES.includes(rules)) {
    throw new RangeError(`The rules must be one of ${BOWLING_RULES.join(', ')}.`);
  }
  if (text.length > LIMITS.sheetLength) {
    const detail = `A sheet is at most ${LIMITS.sheetLength} characters.`;
    return fail({ code: 'too-big', detail, position: LIMITS.sheetLength, frame: 1 });
  }
  const plain = scorePlain(text, rules);
  if (plain) return ok(plain);

  const verdict = verdictOn(text, rules);
  const written = verdict.card?.complete ? undefined : findWrittenTotal(text);
  if (written && !written.sheet) return withHintOfTotal(scoreOf(verdict), written);
  if (written && !verdict.card) return scoreWithTotal(written, rules, verdict.explain);
  return scoreOf(verdict);
}

/**
 * Parts a whole game from the total written after it, wherever `scoreSheet` does.
 *
 * @example
 * splitRecordedTotal('XXXXXXXXXXXX = 300', 'ten-pin');
 * // { sheet: 'XXXXXXXXXXXX', recorded: 300 }
 */
export function splitRecordedTotal(
  text: string,
  rules: BowlingRules,
): { sheet: string; recorded: number } | undefined {
  const written = text.length <= LIMITS.sheetLength ? findWrittenTotal(text) : undefined;
  if (!written) return undefined;
  const { sheet, verdict } = gameBefore(written, rules);
  if (!verdict.card?.complete) return undefined;
  if (!isTotalOf(written, verdict.card.total)) return undefined;
  const readsAsBalls = verdictOn(text, rules).card !== undefined;
  return readsAsBalls ? undefined : { sheet, recorded: Number(written.digits) };
}

/** Whether `scoreSheet` would give a whole game. It spares the cost of explaining why not. */
export function isWholeSheet(text: string, rules: BowlingRules): boolean {
  if (text.length > LIMITS.sheetLength) return false;
  const card = scorePlain(text, rules) ?? verdictOn(text, rules).card;
  return card ? card.complete : splitRecordedTotal(text, rules) !== undefined;
}

function fail(error: SheetError): Score {
  return { ok: false, error };
}

function scoreOf(verdict: Verdict): Score {
  return verdict.card ? ok(verdict.card) : fail(verdict.explain().error);
}

function withNotice(card: Card, notice: string): Score {
  return ok({ ...card, notice: card.notice ? `${card.notice} ${notice}` : notice });
}

function withAdvice(error: SheetError, advice: string): Score {
  return fail({ ...error, detail: `${error.detail} ${advice}` });
}

/**
 * A dash before the total is the game's last miss if the game needs one, and otherwise only sets
 * the total off.
 */
function gameBefore(
  written: WrittenTotal,
  rules: BowlingRules,
): { sheet: string; verdict: Verdict } {
  const read = (sheet: string) => ({ sheet, verdict: verdictOn(sheet, rules) });
  if (!DASH_APART.test(written.sheet.slice(-2))) return read(written.sheet);
  const without = read(written.sheet.slice(0, -1).trimEnd());
  if (without.verdict.card?.complete) return without;
  const withDash = read(written.sheet);
  return withDash.verdict.card?.complete ? withDash : without;
}

/**
 * Scores a text that ends in a number. `explainAsBalls` says why it is no sheet with that number
 * read as balls.
 */
function scoreWithTotal(
  written: WrittenTotal,
  rules: BowlingRules,
  explainAsBalls: () => Explanation,
): Score {
  const recorded = Number(written.digits);
  if (!written.labelled && recorded <= PINS) return fail(explainAsBalls().error);

  const { verdict } = gameBefore(written, rules);
  if (!verdict.card) {
    const beforeTotal = verdict.explain();
    if (written.labelled) return fail(beforeTotal.error);
    const asBalls = explainAsBalls();
    return fail(beforeTotal.mends < asBalls.mends ? beforeTotal.error : asBalls.error);
  }

  const { card } = verdict;
  if (!card.complete) {
    return fail(written.labelled ? unfinished(card, written) : explainAsBalls().error);
  }
  if (!isTotalOf(written, card.total)) {
    const { error } = explainAsBalls();
    return couldBeTotal(written)
      ? withAdvice(error, `If ${recorded} is the total, write = ${recorded}.`)
      : fail(error);
  }
  if (recorded === card.total) return ok(card);
  return withNotice(card, `The total is written as ${recorded}, but the balls make ${card.total}.`);
}

function unfinished({ frames }: Card, { at }: WrittenTotal): SheetError {
  const frame = frames.findLastIndex(({ rolls }) => rolls.length > 0) + 1;
  return badFrame(
    frame,
    'The game stops here, unfinished. Add the missing balls, or remove the total.',
    at,
  );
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

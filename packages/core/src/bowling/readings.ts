import { FRAMES } from './frame.ts';
import type { Lane } from './lane.ts';
import { countMark, DASH, PINS, STRIKE } from './mark.ts';
import { withStrikeReminder } from './rules.ts';
import { endsWord, Gap, isTen, type Token } from './tokens.ts';

/** The first thing that a reading could not accept. */
export interface Fault {
  readonly at: number;
  readonly frame: number;
  /** How many of that frame's boxes were already filled. A finished strike fills both. */
  readonly balls: number;
  /** Null for a character that is no mark. */
  readonly cause: string | null;
}

/** One way to read a sheet's tokens: the game that comes of it, or where it fails. */
export type Reading = Lane | Fault;

export interface Layout {
  /** The least gap that starts a new frame, if any does. */
  readonly frameGap: Gap | null;
  /** Whether several frames may stand between two such gaps. */
  readonly runs?: boolean;
  /** Whether each word is one ball, so that `10` is ten pins. */
  readonly ballPerWord?: boolean;
  /** Whether every strike before the tenth frame is followed by a 0 that is no ball. */
  readonly padded?: boolean;
}

const MISSING_BALL =
  'The second ball is missing. Write it beside the first: - for a miss, / for a spare.';

function faultAt(lane: Lane, { at }: Token, cause: string | null): Fault {
  return { at, frame: lane.number, balls: lane.current.balls, cause };
}

/** A fault in the frame that has just ended, though the lane has moved on. */
function faultBehind(lane: Lane, { at, mark }: Token, cause: string | null): Fault {
  return { at, frame: lane.finished.length, balls: 2, cause: mark === 'unknown' ? null : cause };
}

const isZero = ({ mark }: Token): boolean => mark === DASH || mark === countMark(0);

function justStruck(lane: Lane): boolean {
  return (lane.betweenFrames || lane.complete) && lane.finished.at(-1)?.balls === 1;
}

function padsStrike(lane: Lane, { mark }: Token): boolean {
  return mark === 'pad' && justStruck(lane);
}

/** Where strikes are padded with `_`, whatever follows one stands in its frame. */
function isBadPad(lane: Lane, tokens: readonly Token[], index: number): boolean {
  if (tokens[index]?.mark !== 'unknown' || tokens[index - 1]?.mark !== STRIKE) return false;
  return justStruck(lane) && tokens.some(({ mark }) => mark === 'pad');
}

function bowl(lane: Lane, token: Token, isTenPins: boolean): Fault | undefined {
  if (token.mark === 'unknown') return faultAt(lane, token, null);
  if (token.mark === 'pad') {
    return justStruck(lane)
      ? undefined
      : faultAt(lane, token, '_ only pads a strike. For a miss, write -.');
  }
  const cause = lane.bowl(isTenPins ? countMark(PINS) : token.mark);
  return cause === undefined ? undefined : faultAt(lane, token, cause);
}

/** In a run of marks, `10` is two balls unless there is only one left to bowl. */
function isLastTen(lane: Lane, tokens: readonly Token[], index: number): boolean {
  return lane.current.ballsLeft === 1 && lane.number === FRAMES && isTen(tokens, index);
}

/** Reads tokens whose gaps, if they have any, stand between frames or between balls. */
export function readLaidOut(tokens: readonly Token[], lane: Lane, layout: Layout): Reading {
  const { frameGap, ballPerWord = false } = layout;
  let padDue = false;
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index];
    if (!token) break;
    const opensFrame = frameGap !== null && token.gap >= frameGap;
    if (opensFrame && !lane.betweenFrames && !lane.filling && !lane.complete) {
      return faultAt(lane, tokens[index - 1] ?? token, MISSING_BALL);
    }

    const inGroup = frameGap !== null && !opensFrame && index > 0;
    const endsGroup = frameGap !== null && (tokens[index + 1]?.gap ?? frameGap) >= frameGap;
    const isZeroBesideStrike = inGroup && endsGroup && isZero(token) && justStruck(lane);
    if (padDue || isZeroBesideStrike) {
      const isPad = isZero(token) && endsWord(tokens, index);
      if (!isPad) return faultBehind(lane, token, 'This strike lacks the 0 that pads the others.');
      padDue = false;
      continue;
    }
    if (inGroup && lane.betweenFrames && !layout.runs && !padsStrike(lane, token)) {
      return faultBehind(lane, token, describeExtraMark(lane));
    }

    if (frameGap === null && isBadPad(lane, tokens, index)) return faultBehind(lane, token, null);

    const ballsBefore = lane.current.balls;
    const isTenPins = ballPerWord ? isTen(tokens, index) : isLastTen(lane, tokens, index);
    const fault = bowl(lane, token, isTenPins);
    if (fault) return fault;
    if (isTenPins) index++;
    if (ballPerWord && !endsWord(tokens, index)) {
      const cause = 'In a list of balls, each is 0 to 10 pins, X or /. Separate them all alike.';
      const frame = lane.betweenFrames ? lane.number - 1 : lane.number;
      return { at: token.at, frame, balls: ballsBefore, cause };
    }
    padDue = layout.padded === true && justStruck(lane) && !lane.complete;
  }
  return lane;
}

/** Says that a mark has been written into a frame that is already over. */
function describeExtraMark(lane: Lane): string {
  const frame = lane.finished.at(-1)?.text;
  const cause = `The frame is over after ${frame}. Separate the next one from it, or remove this mark.`;
  return justStruck(lane) ? withStrikeReminder(cause, lane.ruleSet) : cause;
}

/** In `45-5-36`, the hyphen after the 5 has been taken for its frame's second ball. */
function missingHyphen(lane: Lane, token: Token, before: Token | undefined): Fault {
  if (before?.mark !== DASH) return faultBehind(lane, token, describeExtraMark(lane));
  return faultBehind(
    lane,
    before,
    'The second ball or the hyphen after it is missing. Write 0 for a miss, then the hyphen.',
  );
}

/** In `5 - -8`, the spaces show which dash is the hyphen and which the miss. */
function isHyphenBeforeMiss(tokens: readonly Token[], index: number): boolean {
  const isSpacedDash = (token: Token | undefined): boolean =>
    token?.mark === DASH && token.gap !== Gap.none;
  return (
    isSpacedDash(tokens[index]) && isSpacedDash(tokens[index + 1]) && !endsWord(tokens, index + 1)
  );
}

/** Reads `45-X-9--7/`: a dash after each frame is no ball, but one inside a frame is a miss. */
export function readHyphenated(tokens: readonly Token[], lane: Lane): Reading {
  let hyphenated = true;
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index];
    if (!token) break;
    // Fill balls may be hyphenated or not, so a dash there is a hyphen only if enough balls remain
    // without it.
    const beforeFill =
      lane.filling && !lane.complete && tokens.length - index > lane.current.ballsLeft;
    if (!hyphenated && token.mark === DASH && (lane.betweenFrames || beforeFill)) {
      hyphenated = true;
      continue;
    }
    if (!hyphenated && lane.betweenFrames && !padsStrike(lane, token)) {
      return missingHyphen(lane, token, tokens[index - 1]);
    }
    if (lane.number < FRAMES && !lane.betweenFrames && isHyphenBeforeMiss(tokens, index)) {
      return faultAt(lane, tokens[index - 1] ?? token, MISSING_BALL);
    }
    const isTenPins = isLastTen(lane, tokens, index);
    const fault = bowl(lane, token, isTenPins);
    if (fault) return fault;
    if (isTenPins) index++;
    hyphenated = false;
  }
  return lane;
}

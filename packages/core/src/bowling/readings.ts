import { type BowlingRules, FRAMES } from './frame.ts';
import { Lane } from './lane.ts';
import { countMark, DASH, PINS } from './mark.ts';
import { endsWord, type Gap, isTen, type Token } from './tokens.ts';

/** The first thing that a reading could not accept. */
export interface Fault {
  readonly at: number;
  readonly frame: number;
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

const faultAt = (lane: Lane, { at }: Token, cause: string | null): Fault => ({ at, frame: lane.number, cause });
const isZero = ({ mark }: Token): boolean => mark === DASH || mark === countMark(0);

function justStruck(lane: Lane): boolean {
  return (lane.betweenFrames || lane.complete) && lane.finished.at(-1)?.balls === 1;
}

function bowl(lane: Lane, token: Token, ten: boolean): Fault | undefined {
  if (token.mark === 'unknown') return faultAt(lane, token, null);
  if (token.mark === 'pad') {
    return justStruck(lane) ? undefined : faultAt(lane, token, '_ only pads a strike. For a miss, write -.');
  }
  const cause = lane.bowl(ten ? countMark(PINS) : token.mark);
  return cause === undefined ? undefined : faultAt(lane, token, cause);
}

/** In a run of marks, `10` is two balls unless there is only one left to bowl. */
function isLastTen(lane: Lane, tokens: readonly Token[], index: number): boolean {
  return lane.current.ballsLeft === 1 && lane.number === FRAMES && isTen(tokens, index);
}

/** Reads tokens whose gaps, if they have any, stand between frames or between balls. */
export function readLaidOut(tokens: readonly Token[], rules: BowlingRules, layout: Layout): Reading {
  const lane = new Lane(rules);
  const { frameGap, ballPerWord = false } = layout;
  let padDue = false;
  for (let index = 0, token = tokens[0]; token; token = tokens[++index]) {
    const opens = frameGap !== null && token.gap >= frameGap;
    if (opens && !lane.betweenFrames && !lane.filling && !lane.complete) {
      const cause = 'The second ball is missing. Write it beside the first: - for a miss, / for a spare.';
      return faultAt(lane, tokens[index - 1] ?? token, cause);
    }

    const inGroup = frameGap !== null && !opens && index > 0;
    if (padDue || (inGroup && isZero(token) && justStruck(lane) && (tokens[index + 1]?.gap ?? frameGap) >= frameGap)) {
      if (!isZero(token)) return faultAt(lane, token, 'This strike lacks the 0 that pads the others.');
      padDue = false;
      continue;
    }
    if (inGroup && lane.betweenFrames && !layout.runs && typeof token.mark !== 'string') {
      return { at: token.at, frame: lane.number - 1, cause: crowded(lane) };
    }

    const ten = ballPerWord ? isTen(tokens, index) : isLastTen(lane, tokens, index);
    const fault = bowl(lane, token, ten);
    if (fault) return fault;
    if (ten) index++;
    if (ballPerWord && !endsWord(tokens, index)) {
      const frame = lane.number - Number(lane.betweenFrames);
      return {
        at: token.at,
        frame,
        cause: 'In a list of balls, each is 0 to 10 pins, X or /. Separate them all alike.',
      };
    }
    padDue = layout.padded === true && justStruck(lane) && !lane.complete;
  }
  return lane;
}

function crowded(lane: Lane): string {
  const noTap = lane.rules === 'no-tap' && justStruck(lane) ? ' Under no-tap, a first ball of 9 is a strike.' : '';
  return `The frame is over after ${lane.finished.at(-1)?.text}. Separate the next one from it, or remove this mark.${noTap}`;
}

/** Reads `45-X-9--7/`: a dash after each frame is no ball, but one inside a frame is a miss. */
export function readHyphenated(tokens: readonly Token[], rules: BowlingRules): Reading {
  const lane = new Lane(rules);
  let hyphenated = true;
  for (let index = 0, token = tokens[0]; token; token = tokens[++index]) {
    // Fill balls may be hyphenated or not, so a dash there is a hyphen only if enough balls remain without it.
    const beforeFill = lane.filling && !lane.complete && tokens.length - index > lane.current.ballsLeft;
    if (!hyphenated && token.mark === DASH && (lane.betweenFrames || beforeFill)) {
      hyphenated = true;
      continue;
    }
    if (!hyphenated && lane.betweenFrames && token.mark !== 'pad') {
      return faultAt(lane, token, 'A hyphen is missing before this frame.');
    }
    const ten = isLastTen(lane, tokens, index);
    const fault = bowl(lane, token, ten);
    if (fault) return fault;
    if (ten) index++;
    hyphenated = false;
  }
  return lane;
}

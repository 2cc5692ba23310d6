import { FRAMES } from './frame.ts';
import { Lane } from './lane.ts';
import { STRIKE } from './mark.ts';
import { type Layout, type Reading, readHyphenated, readLaidOut } from './readings.ts';
import { dashesAsGaps, isDash, tensAsStrikes, withoutInnerDashes } from './rewrites.ts';
import type { BowlingRules } from './rules.ts';
import { endsWord, Gap, isTen, type Token } from './tokens.ts';

/**
 * How strong a reading's claim is, strongest first. A `stretch` counts only if it makes a whole
 * game, since it would otherwise turn many a slip of the finger into a plausible game in progress.
 * An `aside` never wins: the card only says that the text might have meant it.
 */
export type Standing = 'compact' | 'usual' | 'fallback' | 'stretch' | 'aside';

export interface Candidate {
  readonly standing: Standing;
  readonly tokens: readonly Token[];
  /** Reads tokens in this notation, from wherever the lane has got to. */
  readonly read: (tokens: readonly Token[], lane: Lane) => Reading;
  /** What comes of reading them all. */
  readonly reading: Reading;
}

/**
 * With more words than this, a sheet is written frame by frame, and a word of two frames is a slip.
 */
const MOST_RUNS = 5;
const NESTED_LIST = /^[\s`'"]*[[(]\s*[[(]/;
const NUMBER_LIST = /^[\s`'"]*\[[\d\s,]*\][\s`'"]*$/;

const SPACED_DASH = /\s\p{Pd}\s/u;

function laidOut(layout: Layout): Candidate['read'] {
  return (tokens, lane) => readLaidOut(tokens, lane, layout);
}

const COMPACT = laidOut({ frameGap: null });
const BY_FRAME = laidOut({ frameGap: Gap.soft });
const IN_RUNS = laidOut({ frameGap: Gap.soft, runs: true });
const BY_HARD_GAP = laidOut({ frameGap: Gap.hard });
const BY_BALL = laidOut({ frameGap: null, ballPerWord: true });
const BY_BALL_PADDED = laidOut({ frameGap: null, ballPerWord: true, padded: true });
const BY_FRAME_AND_BALL = laidOut({ frameGap: Gap.hard, ballPerWord: true });

/** How many words and marks of each kind a text has. */
interface Shape {
  words: number;
  /** Words of one ball that is not an X. */
  balls: number;
  /** Words of several balls. */
  frames: number;
  /** Words that follow a soft gap. */
  soft: number;
  dashes: number;
  /** The longest run of dashes. */
  dashesInARow: number;
  hasTen: boolean;
}

function shapeOf(tokens: readonly Token[]): Shape {
  const shape = {
    words: 0,
    balls: 0,
    frames: 0,
    soft: 0,
    dashes: 0,
    dashesInARow: 0,
    hasTen: false,
  };
  let run = 0;
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index];
    if (!token) break;
    run = isDash(token) ? run + 1 : 0;
    if (run > 0) shape.dashes++;
    if (run > shape.dashesInARow) shape.dashesInARow = run;
    const startsTen = isTen(tokens, index);
    if (startsTen) shape.hasTen = true;

    if (token.gap === Gap.none && index > 0) continue;
    shape.words++;
    if (token.gap === Gap.soft) shape.soft++;
    const endOfBall = startsTen ? index + 1 : index;
    if (!endsWord(tokens, endOfBall)) shape.frames++;
    else if (token.mark !== STRIKE) shape.balls++;
  }
  return shape;
}

/**
 * Dashes are misses for sure if they are too few to part all the frames, and none stands between
 * two marks.
 */
function dashesAreMisses(tokens: readonly Token[], { dashes }: Shape): boolean {
  return dashes < FRAMES - 1 && withoutInnerDashes(tokens).length === tokens.length;
}

function hyphenatedStanding(text: string, { words, frames, dashesInARow }: Shape): Standing {
  // A compact sheet of many misses would pass for a shorter, hyphenated one.
  if (dashesInARow >= 3) return 'stretch';
  if (words === 1) return 'usual';
  return frames > 0 && SPACED_DASH.test(text) ? 'fallback' : 'stretch';
}

/**
 * Every way that people write a game which these tokens might be in, the likeliest first. Some are
 * sure to fail, and are here because one bad frame may be all that is wrong with them.
 */
export function candidates(
  text: string,
  tokens: readonly Token[],
  rules: BowlingRules,
): Candidate[] {
  const shape = shapeOf(tokens);
  const { words, balls, frames, soft, hasTen } = shape;
  const found: Candidate[] = [];
  const add = (standing: Standing, read: Candidate['read'], from = tokens): void => {
    found.push({ standing, tokens: from, read, reading: read(from, new Lane(rules)) });
  };
  const addStretch = (
    read: Candidate['read'],
    from: readonly Token[],
    deservesNotice: boolean,
  ): void => {
    add('stretch', read, from);
    if (deservesNotice) add('aside', read, from);
  };

  const nested = (soft > 0 && soft < words - 1) || NESTED_LIST.test(text);
  if (nested) {
    if (frames === 0 || balls > frames) add('usual', BY_FRAME_AND_BALL);
    // Among pin counts, one slip such as [11] must not turn every [10] into a 1 and a 0.
    const countsTens = balls > frames && tensAsStrikes(tokens).length < tokens.length;
    if (frames > 0 && !countsTens) add('usual', BY_HARD_GAP);
    return found;
  }

  const hasDash = shape.dashes > 0;
  const mayBeBallList = frames === 0 || (balls > frames && !hasDash);
  // A 0 after every strike is seldom chance, so this reading is the first to be blamed.
  if (words > 1 && mayBeBallList) addStretch(BY_BALL_PADDED, tokens, hasTen);

  // To a programmer, the 10 in [10, 10] is never a 1 and a 0.
  if (frames === 0 && NUMBER_LIST.test(text)) {
    add('usual', BY_BALL);
  } else if (words === 1) {
    add('compact', COMPACT);
  } else {
    const likeliestFirst = balls > frames ? [BY_BALL, BY_FRAME] : [BY_FRAME, BY_BALL];
    for (const read of likeliestFirst) add('usual', read);
  }

  if (words > 1) {
    if (frames > 0 && hasTen) add('aside', BY_FRAME, tensAsStrikes(tokens));
    if (words <= MOST_RUNS) add('stretch', IN_RUNS);
  }
  if (hasDash) {
    add(hyphenatedStanding(text, shape), readHyphenated);
    // Ten words are ten frames, so a ball missing from one must not be made up from the next.
    const byDashes = words === FRAMES ? BY_FRAME_AND_BALL : BY_BALL;
    if (words === 1 || !dashesAreMisses(tokens, shape)) {
      addStretch(byDashes, dashesAsGaps(tokens), hasTen && words === 1);
    }
    if (words > 1) add('fallback', BY_FRAME, withoutInnerDashes(tokens));
  }
  return found;
}

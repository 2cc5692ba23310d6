import { FRAMES } from './frame.ts';
import { Lane } from './lane.ts';
import { countMark } from './mark.ts';
import type { Candidate } from './notations.ts';
import type { Fault } from './readings.ts';
import { isDash } from './rewrites.ts';
import type { BowlingRules } from './rules.ts';
import { endsWord, Gap, isTen, type Token } from './tokens.ts';

export interface Blame {
  readonly fault: Fault;
  /** How many frames must be mended for a whole game; infinite if mending gives none. */
  readonly mends: number;
}

/** With more frames rewritten than this, any reading might pass for the right one. */
const MOST_MENDS = 3;
/** A bad frame with more balls to spare than this is more than one frame. */
const MOST_EXTRA_BALLS = 2;
/** No game comes near this many marks, so there is no use in mending a longer text. */
const MOST_TOKENS = 64;

/** How much further into the text a less likely reading must get to take the blame. */
const CLEAR_LEAD = 3;

/** A reading that has got as far as a fault, with any bad frames before it mended. */
interface Attempt {
  readonly candidate: Candidate;
  readonly first: Fault;
  readonly latest: Fault;
  /**
   * How badly the mended frames fit. It is a point for each ball too many or too few, and for each
   * word cut in two.
   */
  readonly misfit: number;
}

/** A reading that got to the end of the text, once mended. */
interface Mended extends Pick<Attempt, 'first' | 'misfit'> {
  readonly whole: boolean;
}

/** A game whose first frames are over. What they scored has no bearing on how the rest is read. */
function laneAfter(frames: number, rules: BowlingRules): Lane {
  const lane = new Lane(rules);
  const miss = countMark(0);
  while (lane.finished.length < frames) lane.bowl(miss);
  return lane;
}

/** Each place where the frame after a bad one may start, and how badly the bad one then fits. */
function findRestarts(
  tokens: readonly Token[],
  { at, frame, balls }: Fault,
): { start: number; misfit: number }[] {
  const tenth = frame === FRAMES;
  const mostBalls = tenth ? 3 : 2;
  const hasGaps = tokens.some(({ gap }) => gap !== Gap.none);
  const places = [];
  let size = balls;
  for (let start = tokens.findIndex((token) => token.at === at); start <= tokens.length; start++) {
    const misfit = size === balls ? 1 : Math.max(0, size - mostBalls);
    if (misfit > MOST_EXTRA_BALLS) break;
    const cutsWord = hasGaps && !endsWord(tokens, start - 1);
    if (!tenth || start === tokens.length) {
      places.push({ start, misfit: misfit + Number(cutsWord) });
    }
    if (addsBall(tokens, start)) size++;
  }
  return places;
}

/** A dash may be a hyphen, a 10 is one ball, and so is a stray word, however long. */
function addsBall(tokens: readonly Token[], index: number): boolean {
  const mark = tokens[index]?.mark;
  if (isDash(tokens[index])) return isDash(tokens[index - 1]);
  if (mark === 'unknown') {
    return tokens[index - 1]?.mark !== 'unknown' || endsWord(tokens, index - 1);
  }
  return index === 0 || !isTen(tokens, index - 1);
}

/**
 * Whether one mended reading is likelier than another that took as many mends. In a tie, the
 * earlier stands.
 */
function isLikelier(ours: Mended, theirs: Mended): boolean {
  if (!ours.whole) return false;
  return !theirs.whole || ours.misfit < theirs.misfit;
}

/** Takes each attempt's bad frame as bowled, and reads on from every place where it may end. */
function mendOneFrame(
  attempts: readonly Attempt[],
  rules: BowlingRules,
): { mended: Mended[]; stuck: Attempt[] } {
  const mended: Mended[] = [];
  const stuck: Attempt[] = [];
  for (const { candidate, first, latest, misfit: earlier } of attempts) {
    const isStretch = candidate.standing === 'stretch';
    const before = laneAfter(latest.frame, rules);
    let furthest: Attempt | undefined;
    for (const restart of findRestarts(candidate.tokens, latest)) {
      const misfit = earlier + restart.misfit;
      const reading = candidate.read(candidate.tokens.slice(restart.start), before.copy());
      if (reading instanceof Lane) {
        if (reading.complete || !isStretch) mended.push({ first, misfit, whole: reading.complete });
        continue;
      }
      const getsFurther = reading.at > (furthest?.latest ?? latest).at;
      const fitsAsWell = furthest === undefined || misfit <= furthest.misfit;
      if (getsFurther && fitsAsWell) furthest = { candidate, first, latest: reading, misfit };
    }
    // Following only the most promising place keeps the work in line with the number of mends.
    if (furthest) stuck.push(furthest);
  }
  return { mended, stuck };
}

/**
 * When a few mends cannot save a text, this blames the likeliest reading, unless another usual one
 * got well past it.
 */
function furthestFault(attempts: readonly Attempt[]): Fault {
  return attempts
    .filter(({ candidate }) => candidate.standing !== 'stretch')
    .map(({ first }) => first)
    .reduce((likeliest, other) => (other.at > likeliest.at + CLEAR_LEAD ? other : likeliest));
}

/**
 * Finds the fault to report when no reading works. A wrong reading may run on past the real slip,
 * but then needs mending again and again, so the reading to blame is the one that comes to a game
 * with the fewest frames mended.
 */
export function findBlame(found: readonly Candidate[], rules: BowlingRules): Blame {
  const unmended = found.flatMap((candidate): Attempt[] => {
    const { reading, standing } = candidate;
    if (reading instanceof Lane || standing === 'aside') return [];
    return [{ candidate, first: reading, latest: reading, misfit: 0 }];
  });

  let attempts = unmended.filter(({ candidate }) => candidate.tokens.length <= MOST_TOKENS);
  for (let mends = 1; mends <= MOST_MENDS; mends++) {
    const { mended, stuck } = mendOneFrame(attempts, rules);
    if (mended.length > 0) {
      const best = mended.reduce((likeliest, other) =>
        isLikelier(other, likeliest) ? other : likeliest,
      );
      return { fault: best.first, mends: best.whole ? mends : Infinity };
    }
    attempts = stuck;
  }
  return { fault: furthestFault(unmended), mends: Infinity };
}

import type { BowlingRules } from './frame.ts';
import { STRIKE } from './mark.ts';
import { type Layout, type Reading, readHyphenated, readLaidOut } from './readings.ts';
import { dashesAsGaps, isDash, tensAsStrikes, withoutInnerDashes } from './rewrites.ts';
import { endsWord, Gap, isTen, type Token } from './tokens.ts';

/**
 * How strong a reading's claim is, strongest first. A `stretch` counts only if it makes a whole game, since it would
 * otherwise turn many a slip of the finger into a plausible game in progress. An `aside` never wins: the card only
 * says that the text might have meant it.
 */
export type Standing = 'compact' | 'usual' | 'fallback' | 'stretch' | 'aside';

export interface Candidate {
  readonly standing: Standing;
  readonly reading: Reading;
}

/** With more words than this, a sheet is written frame by frame, and a word of two frames is a slip. */
const MOST_RUNS = 5;
const NESTED_LIST = /^[\s`'"]*[[(]\s*[[(]/;
const NUMBER_LIST = /^[\s`'"]*\[[\d\s,]*\][\s`'"]*$/;

const SPACED_DASH = /\s\p{Pd}\s/u;

function shapeOf(tokens: readonly Token[]): { words: number; balls: number; frames: number; soft: number } {
  const shape = { words: 0, balls: 0, frames: 0, soft: 0 };
  tokens.forEach((token, index) => {
    if (token.gap === Gap.none && index > 0) return;
    shape.words++;
    if (token.gap === Gap.soft) shape.soft++;
    if (!endsWord(tokens, index + Number(isTen(tokens, index)))) shape.frames++;
    else if (token.mark !== STRIKE) shape.balls++;
  });
  return shape;
}

/** Every way that people write a game which these tokens might be in, the likeliest first. */
export function candidates(text: string, tokens: readonly Token[], rules: BowlingRules): Candidate[] {
  const { words, balls, frames, soft } = shapeOf(tokens);
  const nested = (soft > 0 && soft < words - 1) || NESTED_LIST.test(text);
  const read = (standing: Standing, layout: Layout, from = tokens): Candidate => ({
    standing,
    reading: readLaidOut(from, rules, layout),
  });

  if (nested) return [read('usual', { frameGap: Gap.hard, ballPerWord: frames === 0 })];

  const found: Candidate[] = [];
  const byBall = { frameGap: null, ballPerWord: true };
  const byFrame = { frameGap: Gap.soft };
  const stretch = (layout: Layout, from: readonly Token[], worthANotice: boolean): void => {
    const { reading } = read('stretch', layout, from);
    found.push({ standing: 'stretch', reading }, ...(worthANotice ? [{ standing: 'aside' as const, reading }] : []));
  };
  const hasTen = tokens.some((_, index) => isTen(tokens, index));

  // To a programmer, the 10 in [10, 10] is never a 1 and a 0.
  if (frames === 0 && NUMBER_LIST.test(text)) found.push(read('usual', byBall));
  else if (words === 1) found.push(read('compact', { frameGap: null }));
  else found.push(...(balls > frames ? [byBall, byFrame] : [byFrame, byBall]).map((layout) => read('usual', layout)));

  if (words > 1) {
    if (frames === 0) stretch({ ...byBall, padded: true }, tokens, hasTen);
    else if (hasTen) found.push(read('aside', byFrame, tensAsStrikes(tokens)));
    if (words <= MOST_RUNS) stretch({ ...byFrame, runs: true }, tokens, false);
  }
  if (tokens.some(isDash)) {
    // A compact sheet of many misses would pass for a shorter, hyphenated one.
    const misses = tokens.some((_, index) => [0, 1, 2].every((ahead) => isDash(tokens[index + ahead])));
    const standing = misses
      ? 'stretch'
      : words === 1
        ? 'usual'
        : frames > 0 && SPACED_DASH.test(text)
          ? 'fallback'
          : 'stretch';
    found.push({ standing, reading: readHyphenated(tokens, rules) });
    stretch(byBall, dashesAsGaps(tokens), hasTen && words === 1);
    if (words > 1) found.push(read('fallback', byFrame, withoutInnerDashes(tokens)));
  }
  return found;
}

import type { BowlingRules } from './frame.ts';
import { DASH, STRIKE } from './mark.ts';
import { dashesAsGaps, type Layout, type Reading, readHyphenated, readLaidOut } from './readings.ts';
import { endsWord, Gap, isTen, type Token } from './tokens.ts';

/**
 * How strong a reading's claim is. `compact` wins between equals. A `stretch` counts only if it makes a
 * whole game, since it would otherwise turn many a slip of the finger into a plausible game in progress.
 */
export type Standing = 'compact' | 'usual' | 'stretch';

export interface Candidate {
  readonly standing: Standing;
  readonly reading: Reading;
}

/** With more words than this, a sheet is written frame by frame, and a word of two frames is a slip. */
const MOST_RUNS = 5;
const NESTED_LIST = /^[\s`'"]*[[(]\s*[[(]/;
const NUMBER_LIST = /^[\s`'"]*\[[\d\s]*,[\d\s,]*\][\s`'"]*$/;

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
  if (words === 1) {
    found.push(read('compact', { frameGap: null }));
  } else {
    const byBall = read('usual', { frameGap: null, ballPerWord: true });
    const byFrame = read('usual', { frameGap: Gap.soft });
    // To a programmer, the 10 in [10, 10] is never a 1 and a 0.
    if (frames === 0 && NUMBER_LIST.test(text)) found.push(byBall);
    else found.push(...(balls > frames ? [byBall, byFrame] : [byFrame, byBall]));
    if (frames === 0) found.push(read('stretch', { frameGap: null, ballPerWord: true, padded: true }));
    if (words <= MOST_RUNS) found.push(read('stretch', { frameGap: Gap.soft, runs: true }));
  }
  if (tokens.some(({ mark }) => mark === DASH)) {
    // A compact sheet of many misses would pass for a shorter, hyphenated one.
    const plain = words === 1 && !tokens.some(({ mark }, index) => mark === DASH && tokens[index + 1]?.mark === DASH);
    found.push({ standing: plain ? 'usual' : 'stretch', reading: readHyphenated(tokens, rules) });
    found.push(read('stretch', { frameGap: null, ballPerWord: true }, dashesAsGaps(tokens)));
  }
  return found;
}

import { FRAMES } from './frame.ts';
import { Lane } from './lane.ts';
import type { BowlingRules } from './rules.ts';
import { plainMark } from './tokens.ts';

const SPACE = 32;

/**
 * The short cut that most sheets take: a whole game of one-character marks, with a space between
 * all frames or none. No other reading can beat that, so none is tried. Anything else gives
 * undefined.
 */
export function readPlain(text: string, rules: BowlingRules): Lane | undefined {
  const lane = new Lane(rules);
  let spaces = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === SPACE) {
      spaces++;
      if (!lane.betweenFrames || spaces !== lane.finished.length) return undefined;
    } else {
      const mark = plainMark(code);
      if (mark === undefined) return undefined;
      const fault = lane.bowl(mark);
      if (fault !== undefined) return undefined;
    }
  }
  if (!lane.complete) return undefined;
  // Where the text might be hyphenated, or a 10 might be a pin count, the other readings must be
  // tried for the notice.
  if (spaces === 0) {
    const mayBeHyphenated = lane.finished[1]?.firstPins === 0;
    return mayBeHyphenated ? undefined : lane;
  }
  return spaces === FRAMES - 1 && !text.includes('10') ? lane : undefined;
}

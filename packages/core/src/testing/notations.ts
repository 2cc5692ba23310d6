import { marksOf } from './bowling.ts';

const marks = (miss) => (frame) => marksOf(frame, miss);
const counts = (frame) => frame.map(String);
const padded = (balls, pad) => (frame) =>
  frame.length === 1 ? [...balls(frame), pad] : balls(frame);

const joined = (ballGap, frameGap) => (frames) =>
  frames.map((balls) => balls.join(ballGap)).join(frameGap);
const compact = joined('', '');
const spaced = joined('', ' ');
const nested = (frames) => `[[${joined(',', '],[')(frames)}]]`;
const inRuns = (frames) =>
  [frames.slice(0, 3), frames.slice(3, 6), frames.slice(6)].map(compact).join(' ');

const fillsApart = (frameGap, beforeFills, fillGap) => (frames) => {
  const tenth = frames[9];
  const own = tenth[0] === 'X' ? 1 : 2;
  return (
    joined('', frameGap)([...frames.slice(0, 9), tenth.slice(0, own)]) +
    beforeFills +
    tenth.slice(own).join(fillGap)
  );
};

/**
 * Ways to write a game: `balls` turns a frame's pin counts into marks, and `write` turns ten frames
 * of them into text.
 */
export const NOTATIONS = {
  compact: { balls: marks('-'), write: compact },
  'compact with zeros, in lower case': {
    balls: marks('0'),
    write: (frames) => compact(frames).toLowerCase(),
  },
  'runs of frames': { balls: marks('-'), write: inRuns },
  'frames by spaces': { balls: marks('-'), write: spaced },
  'frames by commas, gutters as G': { balls: marks('G'), write: joined('', ', ') },
  'frames by hyphens': { balls: marks('0'), write: joined('', '-') },
  'frames by hyphens, misses as dashes': { balls: marks('-'), write: joined('', '-') },
  'frames by spaced hyphens': { balls: marks('-'), write: joined('', ' - ') },
  'a dash between the balls of a frame': { balls: marks('0'), write: joined('-', ' ') },
  'frames by bars, fill balls apart': { balls: marks('-'), write: fillsApart('|', '||', '') },
  'each fill ball apart': { balls: marks('-'), write: fillsApart(' ', ' ', ' ') },
  'in backticks, as a phone types it': {
    balls: marks('–'),
    write: (frames) => `\`${spaced(frames).replaceAll('X', '×')}\``,
  },
  'with a double dash made long': {
    balls: marks('-'),
    write: (frames) => spaced(frames).replaceAll('--', '—'),
  },
  'strikes padded with _': { balls: padded(marks('-'), '_'), write: compact },
  'strikes padded with a dash': { balls: padded(marks('-'), '-'), write: spaced },
  'a list of quoted frames': {
    balls: marks('-'),
    write: (frames) => `["${joined('', '","')(frames)}"]`,
  },
  'a mark to a box': { balls: marks('F'), write: joined(' | ', ' | ') },
  'marks by hyphens': { balls: marks('0'), write: joined('-', '-') },
  'pin counts': { balls: counts, write: joined(',', ',') },
  'pin counts by hyphens': { balls: counts, write: joined('-', '-') },
  'pin counts by frame': { balls: counts, write: joined(' ', ' | ') },
  'nested pin counts': { balls: counts, write: nested },
  'nested pin counts, padded': { balls: padded(counts, '0'), write: nested },
};

/**
 * Apart from the others, since a whole game written so may also be a whole game without the
 * padding.
 */
export const PADDED_COUNTS = { balls: padded(counts, '0'), write: joined(',', ',') };

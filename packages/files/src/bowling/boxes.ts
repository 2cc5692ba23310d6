import { type BowlingRules, FRAMES, LIMITS, scoreSheet } from '@parlor/core/internal';
import { mangled } from './cell.ts';
import { badSheet, isWhole, type Score } from './entry.ts';

const ONE_BALL = /^(10|s\d|\(\d\)|[^\s,;|[\](){}'"`])$/iu;
const STRIKE = /^(10|[x×])$/i;
const PAD = /^[-0]?$/;
const EARLY_BOXES = 2 * (FRAMES - 1);
const PINS = 10;

export const isBall = (cell: string): boolean => ONE_BALL.test(cell);

function withoutEmptyEnd(cells: readonly string[]): readonly string[] {
  return cells.slice(0, cells.findLastIndex(Boolean) + 1);
}

/** A position in text that we put together would point at nothing in the file. */
export function scoreJoined(text: string, rules: BowlingRules): Score {
  const score = scoreSheet(text, rules);
  if (score.ok) return score;
  const { code, detail, frame } = score.error;
  return { ok: false, error: { code, detail, frame } };
}

/** Data tools write a 0 in the third box of a tenth frame that earned no third ball. */
function tenthBalls(boxes: readonly string[], rules: BowlingRules): readonly string[] {
  const [first = '', second = '', ...fills] = boxes;
  if (fills.length > 1 && STRIKE.test(first) && !second) return [first, ...fills];
  const count = (ball: string): number => (/^[-fg]$/i.test(ball) ? 0 : Number(ball.replace(/[s()]/gi, '')));
  const open = count(first) + count(second) < PINS && !(rules === 'no-tap' && first === '9');
  const unearned = open || rules === 'current-frame';
  return unearned && fills.every((box) => PAD.test(box)) ? [first, second] : boxes;
}

/** Scores a game from each frame's boxes. Only its end may be empty, and the box beside a strike. */
export function scoreBoxes(boxes: readonly (readonly string[])[], rules: BowlingRules): Score {
  const frames = boxes.map((balls, index) => withoutEmptyEnd(index === FRAMES - 1 ? tenthBalls(balls, rules) : balls));
  const played = frames.slice(0, frames.findLastIndex(({ length }) => length > 0) + 1);
  for (const [index, balls] of played.entries()) {
    const frame = index + 1;
    if (balls.length === 0) return badSheet('It is empty, but a later frame is not. Fill it in.', frame);
    // Paper sheets put a strike's X in the second box.
    if (balls.length === 2 && !balls[0] && /^x$/i.test(balls[1] ?? '') && frame < FRAMES) played[index] = ['X'];
    else if (balls.includes('')) return badSheet('A ball is missing. Write - for a miss.', frame);
    const wrong = balls.find((ball) => ball && !isBall(ball));
    if (wrong) return mangled(wrong, frame) ?? badSheet('A ball is 0 to 10 pins, X, / or -.', frame);
  }
  return scoreJoined(`[${played.map((balls) => `[${balls.join()}]`).join()}]`, rules);
}

function ballsIn(cell: string): string[] {
  const text = cell.slice(0, LIMITS.nameLength).replace(/^['[]|\]$/g, '');
  if (text === '—') return ['-', '-'];
  if (/^\d+-\d+(-\d+)?$/.test(text)) return text.split('-');
  const words = text.split(/[\s,;|]+/).filter(Boolean);
  if (words.length > 1 && words.every(isBall)) return words;
  const balls: string[] = words.join('').match(/s\d|\(\d\)|[^_]/giu) ?? [];
  return balls.length === 4 && text.endsWith('10') ? [...balls.slice(0, 2), '10'] : balls;
}

/** Scores a game from a cell for each frame. Where the file marks strikes with X, a frame of 10 is a 1 and a 0. */
export function scoreFrames(cells: readonly string[], marksStrikes: boolean, rules: BowlingRules): Score {
  for (const [index, cell] of cells.entries()) {
    const frame = Math.min(index + 1, FRAMES);
    if (cell === '10' && !marksStrikes) return badSheet('10 could be a strike or a 1 and a 0. Write X or 1-.', frame);
    const refusal = mangled(cell, frame);
    if (refusal) return refusal;
  }
  const frames = cells.map(ballsIn);
  const fills = frames.slice(FRAMES).flat();
  const tenth = frames[FRAMES - 1] ?? [];
  if (tenth.length === 0 && fills.length > 0) return badSheet('It is empty, but has fill balls. Fill it in.', FRAMES);
  const score = scoreBoxes([...frames.slice(0, FRAMES - 1), [...tenth, ...fills]], rules);
  const ten = cells.slice(0, FRAMES).indexOf('10');
  if (ten < 0 || !score.ok || typeof score.value === 'number') return score;
  return {
    ok: true,
    value: { ...score.value, notice: `Frame ${ten + 1}: 10 was read as a 1 and a 0. For a strike, write X.` },
  };
}

/** Whether a row keeps two boxes for every frame, so that each strike has an empty one or a 0 beside it. */
export function padsStrikes(balls: readonly string[]): boolean {
  return balls
    .slice(0, EARLY_BOXES)
    .every((ball, at) => at % 2 === 1 || !STRIKE.test(ball) || PAD.test(balls[at + 1] ?? ''));
}

/** Scores a game from a cell for each ball, either one after another or two to a frame. */
export function scoreBalls(cells: readonly string[], padded: boolean, rules: BowlingRules): Score {
  const balls = withoutEmptyEnd(cells);
  const early = Array.from({ length: FRAMES - 1 }, (_, frame) => balls.slice(2 * frame, 2 * frame + 2));
  const boxed = (): Score => scoreBoxes([...early, balls.slice(EARLY_BOXES)], rules);
  if (balls.includes('')) return boxed();
  const wrong = balls.find((ball) => !isBall(ball));
  if (wrong) return mangled(wrong) ?? badSheet(`Ball ${balls.indexOf(wrong) + 1} is not 0 to 10 pins, X, / or -.`);
  const inBoxes = padded ? boxed() : undefined;
  if (inBoxes && isWhole(inBoxes)) return inBoxes;
  const inOrder = scoreJoined(`[${balls.join()},]`, rules);
  return inBoxes && !isWhole(inOrder) ? inBoxes : inOrder;
}

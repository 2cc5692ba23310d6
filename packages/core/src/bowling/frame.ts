import { type Mark, PINS } from './mark.ts';

export const FRAMES = 10;

export const BOWLING_RULES = ['ten-pin', 'current-frame', 'no-tap'] as const;
export type BowlingRules = (typeof BOWLING_RULES)[number];

/** The counts behind a card's statistics. A first ball is any ball at a fresh rack. */
interface Tally {
  readonly strikes: number;
  readonly spares: number;
  readonly firstBalls: number;
  readonly firstBallPins: number;
  readonly spareChances: number;
}

/**
 * A frame after some balls. There are only a few thousand such states, so each is made once and shared
 * by every game that reaches it: scoring a ball is then one array look-up.
 */
export interface Frame extends Tally {
  readonly rules: BowlingRules;
  /** Whether a strike or spare earns fill balls here, as in most tenth frames. */
  readonly fills: boolean;
  readonly marks: readonly string[];
  readonly rolls: readonly number[];
  /** The indexes of the balls that left a split. */
  readonly splits: readonly number[];
  /** The frame as our own sheets write it. */
  readonly text: string;
  /** The same after a space, or empty. */
  readonly spacedText: string;
  // These repeat `rolls`, since V8 reads frozen arrays slowly.
  readonly balls: number;
  readonly firstPins: number;
  readonly secondPins: number;
  readonly pins: number;
  readonly standing: number;
  readonly freshRack: boolean;
  /** How many more balls the frame takes at most. */
  readonly ballsLeft: number;
  readonly successors: (Frame | string | undefined)[];
}

const NONE = Object.freeze([]);

function emptyFrame(rules: BowlingRules, fills: boolean): Frame {
  return {
    rules,
    fills,
    marks: NONE,
    rolls: NONE,
    splits: NONE,
    text: '',
    spacedText: '',
    balls: 0,
    firstPins: 0,
    secondPins: 0,
    pins: 0,
    standing: PINS,
    freshRack: true,
    ballsLeft: fills ? 3 : 2,
    strikes: 0,
    spares: 0,
    firstBalls: 0,
    firstBallPins: 0,
    spareChances: 0,
    successors: [],
  };
}

export const EMPTY_FRAMES: Readonly<
  Record<BowlingRules, { readonly early: Frame; readonly tenth: Frame }>
> = {
  'ten-pin': { early: emptyFrame('ten-pin', false), tenth: emptyFrame('ten-pin', true) },
  'no-tap': { early: emptyFrame('no-tap', false), tenth: emptyFrame('no-tap', true) },
  'current-frame': {
    early: emptyFrame('current-frame', false),
    tenth: emptyFrame('current-frame', false),
  },
};

/** The frame after one more ball, or why that ball cannot happen. */
export function afterBall(frame: Frame, mark: Mark): Frame | string {
  const known = frame.successors[mark.id];
  if (known !== undefined) return known;
  const next = fault(frame, mark) ?? advance(frame, mark);
  frame.successors[mark.id] = next;
  return next;
}

function fault(
  { freshRack, standing, rules, marks }: Frame,
  { kind, pins }: Mark,
): string | undefined {
  const down = PINS - standing;
  if (kind === 'spare') {
    if (!freshRack) return undefined;
    const noTap = rules === 'no-tap' ? ' Under no-tap, a first ball of 9 is a strike.' : '';
    const ball = marks.length === 0 ? "a frame's first ball" : 'the first ball at a fresh rack';
    return `/ marks a spare, which ${ball} cannot be. Write its count, or X for a strike.${noTap}`;
  }
  if (pins > standing) {
    return `${down} and ${pins} make ${down + pins} pins, but only ${PINS} stand. For a spare, write ${down}/.`;
  }
  if (kind === 'strike' && !freshRack)
    return 'Ten pins on the second ball are a spare, not a strike. Write / for it.';
  if (kind === 'split' && standing < PINS)
    return 'Only a ball at a full rack leaves a split. Drop the split mark.';
  if (kind === 'split' && (pins < 1 || pins > PINS - 2)) {
    return 'A split has the head pin down and two or more standing, so it counts 1 to 8. Drop the split mark.';
  }
  return undefined;
}

function advance(frame: Frame, mark: Mark): Frame {
  const { freshRack, fills } = frame;
  const noTap = frame.rules === 'no-tap' && freshRack && mark.pins === PINS - 1;
  const pins = mark.kind === 'spare' || noTap ? frame.standing : mark.pins;
  const cleared = pins === frame.standing;
  const strikes = frame.strikes + Number(cleared && freshRack);
  const spares = frame.spares + Number(cleared && !freshRack);
  const over = fills ? !freshRack && strikes + spares === 0 : cleared;
  const split = mark.kind === 'split';
  const symbol = cleared
    ? freshRack
      ? 'X'
      : '/'
    : mark.kind === 'foul'
      ? 'F'
      : String(pins || '-');
  const text = frame.text + (split ? `(${symbol})` : symbol);
  return {
    rules: frame.rules,
    fills,
    marks: Object.freeze([...frame.marks, symbol]),
    rolls: Object.freeze([...frame.rolls, pins]),
    splits: split ? Object.freeze([...frame.splits, frame.rolls.length]) : frame.splits,
    text,
    spacedText: ` ${text}`,
    balls: frame.balls + 1,
    firstPins: frame.balls === 0 ? pins : frame.firstPins,
    secondPins: frame.balls === 1 ? pins : frame.secondPins,
    pins: frame.pins + pins,
    standing: cleared ? PINS : frame.standing - pins,
    freshRack: cleared,
    ballsLeft: over ? 0 : frame.ballsLeft - 1,
    strikes,
    spares,
    firstBalls: frame.firstBalls + Number(freshRack),
    firstBallPins: frame.firstBallPins + (freshRack ? pins : 0),
    spareChances: frame.spareChances + Number(!freshRack),
    successors: [],
  };
}

export const PINS = 10;

/** One ball as a scorer writes it. What a strike or spare mark knocks down depends on the rack. */
export interface Mark {
  /** Small and unique, so that a frame can keep its successors in an array. */
  readonly id: number;
  readonly kind: 'count' | 'split' | 'foul' | 'strike' | 'spare';
  readonly pins: number;
}

let nextId = 0;
const mark = (kind: Mark['kind'], pins: number): Mark => ({ id: nextId++, kind, pins });
const everyCount = (kind: Mark['kind']): Mark[] =>
  Array.from({ length: PINS + 1 }, (_, pins) => mark(kind, pins));

const COUNTS = everyCount('count');
const SPLITS = everyCount('split');

export const STRIKE = mark('strike', PINS);
export const SPARE = mark('spare', PINS);
export const FOUL = mark('foul', 0);
/** A miss written as a dash, which some sheets use between frames instead. */
export const DASH = mark('count', 0);

/** The mark for a plain count of 0 to 10 pins, or for the same count with a split left standing. */
export function countMark(pins: number, split = false): Mark {
  const found = (split ? SPLITS : COUNTS)[pins];
  if (!found) throw new RangeError(`No ball knocks down ${pins} pins.`);
  return found;
}

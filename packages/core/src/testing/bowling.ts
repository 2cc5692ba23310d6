import fc from 'fast-check';

/** The rule book read ball by ball, with nothing shared with the real scorer. */
export function naiveTotal(rolls) {
  const pins = (ball) => rolls[ball] ?? 0;
  let total = 0;
  for (let frame = 0, ball = 0; frame < 10; frame++) {
    const strike = pins(ball) === 10;
    const two = pins(ball) + pins(ball + 1);
    total += strike || two === 10 ? two + pins(ball + 2) : two;
    ball += strike ? 1 : 2;
  }
  return total;
}

const first = fc.oneof(fc.constant(10), fc.integer({ min: 0, max: 10 }));
const rack = fc
  .tuple(first, fc.nat(14))
  .map(([a, b]) => (a === 10 ? [10] : [a, Math.min(b, 10 - a)]));

/** A whole game as ten arrays of pin counts. */
export const wholeGame = fc.array(rack, { minLength: 12, maxLength: 12 }).map((racks) => {
  const balls = racks.slice(9).flat();
  return [...racks.slice(0, 9), balls.slice(0, balls[0] + balls[1] >= 10 ? 3 : 2)];
});

export function marksOf(frame, miss = '-') {
  let down = null;
  return frame.map((pins) => {
    const mark = down === null ? (pins === 10 ? 'X' : null) : down + pins === 10 ? '/' : null;
    down = down === null && pins < 10 ? pins : null;
    return mark ?? (pins === 0 ? miss : String(pins));
  });
}

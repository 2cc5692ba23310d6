import { hash } from 'node:crypto';

/** A stream of choices that depends on its seed alone. */
export function chanceFrom(seed) {
  let drawn = 0;
  const below = (bound) => hash('sha256', `${seed}:${drawn++}`, 'buffer').readUInt32BE() % bound;
  return { below, pick: (items) => items[below(items.length)], oneIn: (odds) => below(odds) === 0 };
}

import { pickWeighted, type Random, seededRandom } from '../fair/random.ts';
import { cardOf } from './card.ts';
import { FRAMES } from './frame.ts';
import { Lane } from './lane.ts';
import { countMark, PINS } from './mark.ts';

export interface Recipe {
  readonly count: number;
  readonly seed: string;
  /** From 0 to 300. */
  readonly total?: number | undefined;
  /** Percentages of frames. The rest are open. */
  readonly strikes: number;
  readonly spares: number;
}

export const USUAL_MIX = { strikes: 30, spares: 30 } as const;

/** A way to bowl a frame, and how likely it is. */
interface Way {
  readonly rolls: readonly number[];
  readonly weight: number;
}

/** How many extra times the next two balls count. */
type Bonus = readonly [number, number];

/** Keeps every frame possible, so that any total can be reached whatever the mix. */
const RARE = 1e-9;

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

function scaled(ways: readonly Way[], share: number): Way[] {
  const sum = ways.reduce((total, { weight }) => total + weight, 0);
  return ways.map(({ rolls, weight }) => ({
    rolls,
    weight: (weight / sum) * Math.max(share, RARE),
  }));
}

function rackWays({ strikes, spares }: Pick<Recipe, 'strikes' | 'spares'>): Way[] {
  // Bowlers hit most of the pins most of the time.
  const way = (first: number, second: number): Way => ({
    rolls: [first, second],
    weight: (first + 1) ** 2 * (second + 2),
  });
  const open = upTo(PINS).flatMap((first) =>
    upTo(PINS - first).map((second) => way(first, second)),
  );
  const spare = upTo(PINS).map((first) => way(first, PINS - first));
  return [
    ...scaled([{ rolls: [PINS], weight: 1 }], strikes / 100),
    ...scaled(spare, spares / 100),
    ...scaled(open, 1 - (strikes + spares) / 100),
  ];
}

/** Tenth frames: racks one after another, until no fill ball is owed. */
function withFills(ways: readonly Way[], racks: readonly Way[]): Way[] {
  return ways.flatMap((way) => {
    const [first = 0, second = 0] = way.rolls;
    if (way.rolls.length >= 3 || (way.rolls.length === 2 && first + second < PINS)) return [way];
    const longer = racks.map(({ rolls, weight }) => ({
      rolls: [...way.rolls, ...rolls].slice(0, 3),
      weight: way.weight * weight,
    }));
    return withFills(longer, racks);
  });
}

function gain({ rolls }: Way, bonus: Bonus): number {
  return rolls.reduce((sum, pins, ball) => sum + pins * (1 + (bonus[ball] ?? 0)), 0);
}

function bonusAfter({ rolls: [first = 0, second = 0] }: Way, bonus: Bonus): Bonus {
  if (first === PINS) return [bonus[1] + 1, 1];
  return [first + second === PINS ? 1 : 0, 0];
}

class Generator {
  private readonly racks: Way[];
  private readonly tenths: Way[];
  private readonly known = new Map<number, Set<number>>();

  constructor(recipe: Recipe) {
    this.racks = rackWays(recipe);
    this.tenths = withFills(this.racks, this.racks);
  }

  /** With a total, each frame is drawn from those that leave the total within reach. */
  game(random: Random, total: number | undefined): Lane {
    const lane = new Lane('ten-pin');
    let bonus: Bonus = [0, 0];
    let scored = 0;
    for (let frame = 0; frame < FRAMES; frame++) {
      const fits = (way: Way): boolean =>
        total === undefined ||
        this.reach(frame + 1, bonusAfter(way, bonus)).has(total - scored - gain(way, bonus));
      const way = pickWeighted(this.ways(frame).filter(fits), ({ weight }) => weight, random);
      for (const pins of way.rolls) lane.bowl(countMark(pins));
      scored += gain(way, bonus);
      bonus = bonusAfter(way, bonus);
    }
    return lane;
  }

  private ways(frame: number): Way[] {
    return frame === FRAMES - 1 ? this.tenths : this.racks;
  }

  /** Every number of points that the frames from this one on can add. */
  private reach(frame: number, bonus: Bonus): Set<number> {
    const key = frame * 100 + bonus[0] * 10 + bonus[1];
    let points = this.known.get(key);
    if (points) return points;
    points = new Set(frame === FRAMES ? [0] : []);
    for (const way of frame === FRAMES ? [] : this.ways(frame)) {
      const now = gain(way, bonus);
      for (const later of this.reach(frame + 1, bonusAfter(way, bonus))) points.add(now + later);
    }
    this.known.set(key, points);
    return points;
  }
}

/** Valid ten-pin games, the same ones for the same recipe. */
export function generateGames(recipe: Recipe): { sheet: string; total: number }[] {
  const generator = new Generator(recipe);
  const random = seededRandom(recipe.seed);
  return upTo(recipe.count).map(() => {
    const { sheet, total } = cardOf(generator.game(random, recipe.total));
    return { sheet, total };
  });
}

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

/** One way to bowl a frame, and how likely it is. */
interface Outcome {
  readonly rolls: readonly number[];
  readonly weight: number;
}

/** How many extra times the next two balls count. */
type Bonus = readonly [number, number];

/** Keeps every frame possible, so that any total can be reached whatever the mix. */
const RARE = 1e-9;

const NO_MORE_POINTS: ReadonlySet<number> = new Set([0]);

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

function scaled(outcomes: readonly Outcome[], share: number): Outcome[] {
  const sum = outcomes.reduce((total, { weight }) => total + weight, 0);
  return outcomes.map(({ rolls, weight }) => ({
    rolls,
    weight: (weight / sum) * Math.max(share, RARE),
  }));
}

function rackOutcomes({ strikes, spares }: Pick<Recipe, 'strikes' | 'spares'>): Outcome[] {
  // Bowlers hit most of the pins most of the time.
  const outcome = (first: number, second: number): Outcome => ({
    rolls: [first, second],
    weight: (first + 1) ** 2 * (second + 2),
  });
  const open = upTo(PINS).flatMap((first) =>
    upTo(PINS - first).map((second) => outcome(first, second)),
  );
  const spare = upTo(PINS).map((first) => outcome(first, PINS - first));
  return [
    ...scaled([{ rolls: [PINS], weight: 1 }], strikes / 100),
    ...scaled(spare, spares / 100),
    ...scaled(open, 1 - (strikes + spares) / 100),
  ];
}

/** Makes tenth frames by bowling one rack after another, until no fill ball is owed. */
function withFills(outcomes: readonly Outcome[], racks: readonly Outcome[]): Outcome[] {
  return outcomes.flatMap((outcome) => {
    const [first = 0, second = 0] = outcome.rolls;
    const isOpen = outcome.rolls.length === 2 && first + second < PINS;
    if (isOpen || outcome.rolls.length >= 3) return [outcome];
    const longer = racks.map(({ rolls, weight }) => ({
      rolls: [...outcome.rolls, ...rolls].slice(0, 3),
      weight: outcome.weight * weight,
    }));
    return withFills(longer, racks);
  });
}

function pointsAdded({ rolls }: Outcome, bonus: Bonus): number {
  return rolls.reduce((sum, pins, ball) => sum + pins * (1 + (bonus[ball] ?? 0)), 0);
}

function bonusAfter({ rolls: [first = 0, second = 0] }: Outcome, bonus: Bonus): Bonus {
  if (first === PINS) return [bonus[1] + 1, 1];
  return [first + second === PINS ? 1 : 0, 0];
}

class Generator {
  private readonly racks: Outcome[];
  private readonly tenths: Outcome[];
  private readonly reachableByState = new Map<number, Set<number>>();

  constructor(recipe: Recipe) {
    this.racks = rackOutcomes(recipe);
    this.tenths = withFills(this.racks, this.racks);
  }

  /** With a total, each frame is drawn from those that leave the total within reach. */
  game(random: Random, total: number | undefined): Lane {
    const lane = new Lane('ten-pin');
    let bonus: Bonus = [0, 0];
    let scored = 0;
    for (let frame = 0; frame < FRAMES; frame++) {
      const fits = (outcome: Outcome): boolean =>
        total === undefined ||
        this.reachablePoints(frame + 1, bonusAfter(outcome, bonus)).has(
          total - scored - pointsAdded(outcome, bonus),
        );
      const outcome = pickWeighted(
        this.outcomes(frame).filter(fits),
        ({ weight }) => weight,
        random,
      );
      for (const pins of outcome.rolls) lane.bowl(countMark(pins));
      scored += pointsAdded(outcome, bonus);
      bonus = bonusAfter(outcome, bonus);
    }
    return lane;
  }

  private outcomes(frame: number): Outcome[] {
    return frame === FRAMES - 1 ? this.tenths : this.racks;
  }

  /** Every number of points that the frames from this one on can add. */
  private reachablePoints(frame: number, bonus: Bonus): ReadonlySet<number> {
    if (frame === FRAMES) return NO_MORE_POINTS;
    const key = frame * 100 + bonus[0] * 10 + bonus[1];
    const known = this.reachableByState.get(key);
    if (known) return known;
    const points = new Set<number>();
    for (const outcome of this.outcomes(frame)) {
      const now = pointsAdded(outcome, bonus);
      for (const later of this.reachablePoints(frame + 1, bonusAfter(outcome, bonus))) {
        points.add(now + later);
      }
    }
    this.reachableByState.set(key, points);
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

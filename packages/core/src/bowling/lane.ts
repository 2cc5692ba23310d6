import { afterBall, EMPTY_FRAMES, type EmptyFrames, FRAMES, type Frame } from './frame.ts';
import { type Mark, SPARE, STRIKE } from './mark.ts';
import type { BowlingRuleSet, BowlingRules } from './rules.ts';

/**
 * A game being bowled, ball by ball. Every notation is read by bowling it here, so none can skip a
 * rule.
 */
export class Lane {
  /** The frames that are finished. */
  readonly finished: Frame[];
  /** The frame that the next ball belongs to; after the last ball, the tenth. */
  current: Frame;
  readonly rules: BowlingRules;
  private readonly empty: EmptyFrames;

  /** A game that is under way gives its finished frames, and the one that it has got to. */
  constructor(rules: BowlingRules, finished: Frame[] = [], current?: Frame) {
    this.finished = finished;
    this.rules = rules;
    this.empty = EMPTY_FRAMES[rules];
    this.current = current ?? this.empty.early;
  }

  get ruleSet(): BowlingRuleSet {
    return this.current.ruleSet;
  }

  get complete(): boolean {
    return this.finished.length === FRAMES;
  }

  /** The current frame's number, from 1. */
  get number(): number {
    return Math.min(this.finished.length + 1, FRAMES);
  }

  get betweenFrames(): boolean {
    return this.current.balls === 0;
  }

  /** Whether the tenth frame has earned fill balls. */
  get filling(): boolean {
    return this.current.strikes + this.current.spares > 0;
  }

  /** Bowls one ball. If it cannot happen, changes nothing and says why. */
  bowl(mark: Mark): string | undefined {
    if (this.complete) return `${this.whyOver()} Remove the rest.`;
    const frame = afterBall(this.current, mark);
    if (typeof frame === 'string') return frame;
    this.current = frame;
    if (frame.ballsLeft > 0) return undefined;
    this.finished.push(frame);
    if (this.complete) return undefined;
    this.current = this.number === FRAMES ? this.empty.tenth : this.empty.early;
    return undefined;
  }

  /** All ten frames, played or not. */
  frames(): readonly Frame[] {
    if (this.complete) return this.finished;
    const frames = [...this.finished, this.current];
    while (frames.length < FRAMES) frames.push(this.empty.early);
    return frames;
  }

  copy(): Lane {
    return new Lane(this.rules, this.finished.slice(), this.current);
  }

  /** The same game, finished by a bowler who never misses again. */
  atBest(): Lane {
    const best = this.copy();
    while (!best.complete) best.bowl(best.current.freshRack ? STRIKE : SPARE);
    return best;
  }

  private whyOver(): string {
    const { id, hasFillBalls } = this.ruleSet;
    if (!hasFillBalls) return `The game is over, as ${id} scoring has no fill balls.`;
    return this.filling
      ? 'The game is over after three balls here.'
      : 'An open tenth frame earns no third ball.';
  }
}

import { setImmediate as whenAllWait } from 'node:timers/promises';

const START = Date.UTC(2030, 0, 1);
const USUAL_DELAY_MS = 8;
const LONG_DELAY_MS = 200;

/**
 * A virtual clock, and the queue of all that waits on it. It lets one thing go on at a time, and
 * only when everything else is waiting, so the order of events depends on its chance alone.
 */
export class Scheduler {
  elapsed = 0;
  skipped = 0;
  /** The soonest first. */
  waiting = [];

  constructor(chance) {
    this.chance = chance;
  }

  now() {
    return START + this.skipped + Math.floor(this.elapsed);
  }

  /** Puts the clock forward. Whatever is on its way arrives that much later. */
  skip(milliseconds) {
    this.skipped += milliseconds;
  }

  sleep(milliseconds) {
    const due = this.elapsed + milliseconds;
    const place = this.waiting.findLastIndex((other) => other.due <= due) + 1;
    return new Promise((resume) => this.waiting.splice(place, 0, { due, resume }));
  }

  /** One way of a trip. A few are slow enough for whole requests to overtake them. */
  travel() {
    const longest = this.chance.oneIn(25) ? LONG_DELAY_MS : USUAL_DELAY_MS;
    return this.sleep(this.chance.below(longest));
  }

  /** Runs the clock until the work is done. The work may wait on nothing but this scheduler. */
  async run(work) {
    let isDone = false;
    const finish = () => {
      isDone = true;
    };
    const result = work();
    result.then(finish, finish);
    for (;;) {
      await whenAllWait();
      if (isDone) return result;
      const next = this.waiting.shift();
      if (!next) throw new Error('The run waits on something that the scheduler does not control.');
      this.elapsed = next.due;
      next.resume();
    }
  }
}

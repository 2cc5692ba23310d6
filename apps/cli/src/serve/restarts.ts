/**
 * The pause before each restart in a row. The first is short, so that the bot's own retries bridge
 * it.
 */
const PAUSES_MS = [100, 500, 1000, 2000];

/** An API that served this long had recovered, so the failures before it no longer count. */
const RECOVERED_AFTER_MS = 60_000;

/** Tells an occasional failure from an API that cannot stay up. */
export class RestartPolicy {
  failuresInARow = 0;

  /**
   * Counts a failure, and gives the pause before the next start, or undefined when it is time to
   * give up.
   */
  recordFailure(uptimeMs: number): number | undefined {
    if (uptimeMs >= RECOVERED_AFTER_MS) this.failuresInARow = 0;
    this.failuresInARow += 1;
    return PAUSES_MS[this.failuresInARow - 1];
  }
}

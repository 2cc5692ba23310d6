/** setTimeout cannot wait for more than 24 days, and waking early does no harm. */
const LONGEST_WAIT_MS = 3_600_000;

/** One timer, which rings at the earliest time that it has been asked for. */
export class Timer {
  private readonly ring: () => void;
  private next: { time: number; timeout: NodeJS.Timeout } | undefined;
  private isStopped = false;

  constructor(ring: () => void) {
    this.ring = ring;
  }

  ringBy(time: number): void {
    if (this.isStopped || (this.next && this.next.time <= time)) return;
    clearTimeout(this.next?.timeout);
    const timeout = setTimeout(
      () => {
        this.next = undefined;
        this.ring();
      },
      Math.min(time - Date.now(), LONGEST_WAIT_MS),
    );
    this.next = { time, timeout };
  }

  stop(): void {
    this.isStopped = true;
    clearTimeout(this.next?.timeout);
  }
}

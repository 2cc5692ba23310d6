/** An upload that takes this long leaves too little of Discord's 3 s to count on. */
const SLOW_MS = 700;
/** Uploads share the line, so each one beside these would slow them all. */
const MOST_AT_ONCE = 2;
/** How many quick uploads in a row show that a slow line has recovered. */
const QUICK_TO_RECOVER = 3;

/** Watches how the bot's uploads to Discord are going. */
export class UploadMeter {
  private underWay = 0;
  private quickInARow = QUICK_TO_RECOVER;

  get isSlow(): boolean {
    return this.underWay >= MOST_AT_ONCE || this.quickInARow < QUICK_TO_RECOVER;
  }

  async measure<Value>(upload: () => Promise<Value>): Promise<Value> {
    const started = performance.now();
    this.underWay++;
    try {
      return await upload();
    } finally {
      this.underWay--;
      this.quickInARow = performance.now() - started < SLOW_MS ? this.quickInARow + 1 : 0;
    }
  }
}

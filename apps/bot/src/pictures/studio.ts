import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';

const MOST_THREADS = 2;

/** Draws PNGs in threads, so that no picture delays an acknowledgement. */
export class Studio {
  private readonly script: string;
  private readonly idle: Worker[];
  private readonly waiting: ((painter: Worker) => void)[] = [];

  /** `dist` holds painter.js and fonts/. */
  constructor(dist: string) {
    this.script = join(dist, 'painter.js');
    const threads = Math.max(1, Math.min(MOST_THREADS, availableParallelism() - 1));
    this.idle = Array.from({ length: threads }, () => new Worker(this.script));
  }

  async draw(svg: string): Promise<Buffer> {
    let painter = this.idle.pop() ?? (await new Promise<Worker>((resolve) => this.waiting.push(resolve)));
    try {
      painter.postMessage(svg);
      const [png] = await once(painter, 'message');
      return Buffer.from(png.buffer, png.byteOffset, png.byteLength);
    } catch (error) {
      // An error ends its thread.
      painter = new Worker(this.script);
      throw error;
    } finally {
      const next = this.waiting.shift();
      if (next) next(painter);
      else this.idle.push(painter);
    }
  }

  async close(): Promise<void> {
    await Promise.all(this.idle.splice(0).map((painter) => painter.terminate()));
  }
}

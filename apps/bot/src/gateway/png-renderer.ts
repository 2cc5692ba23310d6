import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { LONG_QUEUE, type Renderer } from '../discord/platform.ts';

/**
 * Draws PNGs in a thread, so that no picture delays an answer to Discord. There is only one thread,
 * to keep the bot's memory small.
 */
export class PngRenderer implements Renderer {
  private readonly script: string;
  private thread: Worker;
  private waiting = 0;
  private queue: Promise<unknown> = Promise.resolve();

  /** `dist` holds png-thread.js and the fonts. */
  constructor(dist: string) {
    this.script = join(dist, 'png-thread.js');
    this.thread = new Worker(this.script);
  }

  get isBusy(): boolean {
    return this.waiting >= LONG_QUEUE;
  }

  draw(svg: string): Promise<Buffer> {
    this.waiting++;
    const drawn = this.queue.then(async () => {
      this.thread.postMessage(svg);
      const [png] = await once(this.thread, 'message');
      return Buffer.from(png.buffer, png.byteOffset, png.byteLength);
    });
    // An error ends the thread, so the next picture needs a new one.
    this.queue = drawn.catch(() => {
      this.thread = new Worker(this.script);
    });
    return drawn.finally(() => this.waiting--);
  }

  async close(): Promise<void> {
    await this.queue;
    await this.thread.terminate();
  }
}

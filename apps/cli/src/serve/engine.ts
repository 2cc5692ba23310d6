import { type LocalOptions, runScheduled, startLocal } from '@parlor/worker/local';
import type { Miniflare } from 'miniflare';

// The process that holds workerd, which would outlive a parent that was killed, and keep the port. This one
// hears of its own parent's end however it comes, and takes workerd with it.

export type EngineReport = { readonly url: string } | { readonly error: string };

const SWEEP_EVERY_MS = 15 * 60_000;

const report = (message: EngineReport): unknown => process.send?.(message);

let miniflare: Miniflare | undefined;

// Miniflare kills workerd at exit anyway. Disposing first also waits until it has gone.
process.on('disconnect', () => void Promise.resolve(miniflare?.dispose()).finally(() => process.exit(0)));

process.once('message', async (options: LocalOptions) => {
  try {
    const running = await startLocal(options);
    miniflare = running;
    report({ url: (await running.ready).origin });
    const sweep = (): Promise<void> => runScheduled(running).catch((error: Error) => console.error(error.message));
    setInterval(sweep, SWEEP_EVERY_MS);
    await sweep();
  } catch (error) {
    report({ error: error instanceof Error ? error.message : String(error) });
  }
});

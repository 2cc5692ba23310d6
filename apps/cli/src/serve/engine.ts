import { type LocalOptions, startLocal } from '@parlor/worker/local';
import type { Miniflare } from 'miniflare';

// The process that holds workerd, which would outlive a parent that was killed, and keep the port. This one
// hears of its own parent's end however it comes, and takes workerd with it.

export type EngineReport = { readonly url: string } | { readonly error: string };

const report = (message: EngineReport): unknown => process.send?.(message);

let miniflare: Miniflare | undefined;

// Miniflare kills workerd at exit anyway. Disposing first also waits until it has gone.
process.on('disconnect', () => void Promise.resolve(miniflare?.dispose()).finally(() => process.exit(0)));

process.once('message', async (options: LocalOptions) => {
  try {
    miniflare = await startLocal(options);
    report({ url: (await miniflare.ready).origin });
  } catch (error) {
    report({ error: error instanceof Error ? error.message : String(error) });
  }
});

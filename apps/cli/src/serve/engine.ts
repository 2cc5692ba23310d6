import { once } from 'node:events';
import { type LocalOptions, startLocal } from '@parlor/worker/local';

// The process that holds workerd, which would outlive a parent that was killed, and keep the port. This one
// hears of its own parent's end however it comes, and takes workerd with it.

export type EngineReport = { readonly url: string } | { readonly error: string };

const report = (message: EngineReport): unknown => process.send?.(message);

// Miniflare ends workerd when this process exits.
process.on('disconnect', () => process.exit(0));

const [options]: LocalOptions[] = await once(process, 'message');
try {
  const miniflare = options && (await startLocal(options));
  report({ url: (await miniflare?.ready)?.origin ?? '' });
} catch (error) {
  report({ error: error instanceof Error ? error.message : String(error) });
}

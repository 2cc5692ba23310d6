import { app } from './app.ts';
import type { Bindings } from './http/env.ts';
import { sweep } from './sweep.ts';

export default {
  fetch: app.fetch,
  scheduled: (_: unknown, env: Bindings): Promise<void> => sweep(env),
};

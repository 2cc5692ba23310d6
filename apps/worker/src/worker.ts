import { app } from './app.ts';
import type { Bindings } from './http/env.ts';
import { discardUnreadBody } from './http/unread-body.ts';
import { sweep } from './sweep.ts';

export default {
  async fetch(...call: Parameters<typeof app.fetch>): Promise<Response> {
    const response = await app.fetch(...call);
    await discardUnreadBody(call[0]);
    return response;
  },
  scheduled: (_: unknown, env: Bindings): Promise<void> => sweep(env),
};

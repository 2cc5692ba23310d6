import { app } from './app.ts';
import { type Bindings, engineFor } from './bindings.ts';
import { safeMessage } from './db/errors.ts';
import { sweep } from './engine/sweep.ts';
import { discardUnreadBody } from './http/unread-body.ts';

export type { Bindings, Objects } from './bindings.ts';
export { GameAlarm } from './games/alarm.ts';
export { DailyChanges } from './guests/daily-changes.ts';

export default {
  async fetch(...call: Parameters<typeof app.fetch>): Promise<Response> {
    const response = await app.fetch(...call);
    await discardUnreadBody(call[0]);
    return response;
  },

  async scheduled(_: unknown, env: Bindings): Promise<void> {
    // The job logs its own counts, so its events have no listener.
    const engine = engineFor(env, crypto.randomUUID(), () => undefined);
    try {
      await sweep(engine);
    } catch (error) {
      // Thrown as it is, the error would be logged with its query's values.
      engine.log({ job: 'sweep', error: safeMessage(error) });
      throw new Error('The sweep failed.');
    }
  },
};

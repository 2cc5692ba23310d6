import { app } from './app.ts';
import { type Bindings, worldOf } from './bindings.ts';
import { safeMessage } from './db/errors.ts';
import { runScheduledJob } from './heavy/scheduled.ts';
import { discardUnreadBody } from './http/unread-body.ts';
import { warmUp } from './warm-up/warm-up.ts';

export type { Bindings, Objects } from './bindings.ts';
export { GameAlarm } from './games/alarm.ts';
export { DailyChanges } from './guests/daily-changes.ts';
export { HeavyWork } from './heavy/heavy-work.ts';
export { Watchers } from './live/watchers.ts';

// It waits for no I/O, so it is over before the first request. If it fails, that is only slower.
warmUp().catch((error) => worldOf({}).log({ job: 'warm-up', error: safeMessage(error) }));

export default {
  async fetch(...call: Parameters<typeof app.fetch>): Promise<Response> {
    const response = await app.fetch(...call);
    await discardUnreadBody(call[0]);
    return response;
  },

  scheduled: (_: unknown, env: Bindings): Promise<void> => runScheduledJob(env),
};

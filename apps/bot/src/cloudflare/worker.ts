import api from '@parlor/worker/entry';
import { type Bindings, INTERACTIONS_PATH } from './bindings.ts';
import { endpoint } from './endpoint.ts';

// The Worker that is deployed: the API, and beside it the bot.

export * from '@parlor/worker/entry';
export { Channel } from './channel.ts';

type Context = Parameters<typeof api.fetch>[2];

export default {
  ...api,

  async fetch(request: Request, env: Bindings, context: Context): Promise<Response> {
    const isInteraction =
      request.method === 'POST' &&
      Boolean(env.DISCORD_PUBLIC_KEY) &&
      new URL(request.url).pathname === INTERACTIONS_PATH;
    return (isInteraction ? endpoint : api).fetch(request, env, context);
  },
};

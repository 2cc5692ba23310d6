import { cpSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import config from '@parlor/worker/wrangler.json' with { type: 'json' };
import { PARLOR, scratch } from './command.ts';

const ECHO = `export default {
  async fetch(request, env) {
    const seen = {
      url: request.url,
      headers: Object.fromEntries(request.headers),
      publicUrl: env.PARLOR_PUBLIC_URL,
      clubs: env.PARLOR_CLUBS,
    };
    if (request.headers.get('Upgrade') !== 'websocket') return Response.json(seen);
    const [client, server] = Object.values(new WebSocketPair());
    server.accept();
    server.addEventListener('message', ({ data }) => server.send(JSON.stringify({ ...seen, data })));
    return new Response(null, { status: 101, webSocket: client });
  },
  scheduled() {},
};`;

/** A copy of the built command whose Worker answers with what it sees, by HTTP or by WebSocket. */
export function commandWithEchoWorker() {
  const dist = dirname(PARLOR);
  const copy = scratch();
  for (const name of readdirSync(dist)) {
    const place = name.endsWith('.js') ? cpSync : symlinkSync;
    place(join(dist, name), join(copy, name));
  }
  symlinkSync(join(dist, '../node_modules'), join(copy, 'node_modules'));
  writeFileSync(join(copy, 'package.json'), '{"type":"module"}');
  const classes = config.durable_objects.bindings.map(
    ({ class_name }) => `export class ${class_name} {}`,
  );
  writeFileSync(join(copy, 'worker.js'), [ECHO, ...classes].join('\n'));
  return join(copy, 'parlor.js');
}

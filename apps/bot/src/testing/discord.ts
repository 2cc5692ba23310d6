import { EventEmitter, once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { WebSocketServer } from 'ws';
import { type Cdn, createCdn } from './cdn.ts';
import { complaints } from './rules.ts';
import type {
  Definition,
  Exchange,
  Message,
  MessageData,
  Person,
  Shown,
  Upload,
} from './shapes.ts';

export type Discord = Awaited<ReturnType<typeof openDiscord>>;

interface State {
  commands: readonly Definition[];
  identified: unknown[];
  resumed: number;
  errors: string[];
}

type Dispatch = (event: string, data: object) => void;
type HttpAnswer = [status: number, body?: object];

export const TOKEN = 'a-token-for-tests';
const APPLICATION = '900000000000000001';
const PRIVATE = 64;

let sequence = 0n;
export const snowflake = () =>
  String(((BigInt(Date.now()) - 1420070400000n) << 22n) + (sequence++ % 4000000n));

async function readPayload(request: IncomingMessage) {
  const bytes = await buffer(request);
  const type = request.headers['content-type'] ?? '';
  if (!type.startsWith('multipart'))
    return { payload: bytes.length ? JSON.parse(bytes.toString()) : {}, uploads: [] };
  const form = await new Response(bytes, { headers: { 'content-type': type } }).formData();
  const files = [...form.values()].filter((value) => typeof value !== 'string');
  const uploads = await Promise.all(
    files.map(async (file) => ({ name: file.name, bytes: Buffer.from(await file.arrayBuffer()) })),
  );
  return { payload: JSON.parse(String(form.get('payload_json'))), uploads };
}

/** Writes a create or an edit into a message, keeping what it leaves unsaid, as Discord does. */
function write(message: Message, data: MessageData, uploads: readonly Upload[], cdn: Cdn): Message {
  const wrong = complaints(data, uploads, message.files);
  if (wrong.length > 0) throw new Error(`Discord would refuse this: ${wrong.join(', ')}`);
  message.content = data.content ?? message.content;
  message.components = data.components ?? message.components;

  // A list of attachments names all that stay. A new file goes by its place among the uploads.
  const listed = (id: string | number) =>
    data.attachments?.find((entry) => String(entry.id) === String(id));
  const kept = message.files.filter(({ id }) => !data.attachments || listed(id));
  for (const file of message.files) if (!kept.includes(file)) cdn.remove(file);
  const added = uploads.map(({ name, bytes }, index) =>
    cdn.store(name, bytes, listed(index)?.description),
  );
  message.files = [...kept, ...added];
  message.loading = false;
  return message;
}

function originalOf({ original }: Exchange): Message {
  if (!original) throw new Error('The interaction has no message');
  return original;
}

/**
 * A loopback stand-in for Discord's REST API and gateway, which an unmodified discord.js can log in
 * to.
 */
export async function openDiscord({ shards = 1 } = {}) {
  const exchanges = new Map<string | undefined, Exchange>();
  const cdn = createCdn(snowflake);
  const events = new EventEmitter().setMaxListeners(0);
  const state: State = { commands: [], identified: [], resumed: 0, errors: [] };
  const bot = { id: APPLICATION, username: 'Parlor', discriminator: '0', bot: true };

  const blank = ({ flags = 0, content = '', allowed_mentions }: MessageData) => ({
    id: snowflake(),
    channel_id: '1',
    author: bot,
    content: '',
    components: [],
    files: [],
    flags,
    private: !!(flags & PRIVATE),
    pinged: (allowed_mentions?.users ?? []).filter((user) => content.includes(`<@${user}>`)),
  });
  const wire = ({ files, ...message }: Message) => ({
    ...message,
    attachments: files.map((file) => cdn.describe(file, url)),
    embeds: [],
    type: 0,
    timestamp: new Date().toISOString(),
  });

  function callback(
    exchange: Exchange,
    { type, data = {} }: { type: number; data?: MessageData },
    uploads: readonly Upload[],
  ) {
    if (exchange.acknowledgement) throw new Error('Acknowledged twice');
    exchange.acknowledgement = { type, after: performance.now() - exchange.sentAt };
    exchange.original = type === 4 || type === 5 ? blank(data) : exchange.pressed;
    if (type === 5) originalOf(exchange).loading = true;
    if (type === 4 || type === 7) return write(originalOf(exchange), data, uploads, cdn);
    return type === 8 || type === 9 ? data : undefined;
  }

  function webhook(
    exchange: Exchange,
    method: string | undefined,
    messageId: string | undefined,
    payload: MessageData,
    uploads: readonly Upload[],
  ) {
    if (!exchange.acknowledgement) throw new Error('Not acknowledged');
    if (method === 'DELETE') {
      originalOf(exchange).deleted = true;
      return undefined;
    }
    const named = exchange.followUps.find(({ id }) => id === messageId);
    if (named) return write(named, payload, uploads, cdn);
    if (method === 'PATCH' || originalOf(exchange).loading)
      return write(originalOf(exchange), payload, uploads, cdn);
    const followUp = write(blank(payload), payload, uploads, cdn);
    exchange.followUps.push(followUp);
    return followUp;
  }

  async function route(request: IncomingMessage): Promise<HttpAnswer> {
    const address = new URL(request.url ?? '/', url);
    const path = decodeURIComponent(address.pathname).replace('/api/v10', '');
    if (path.startsWith('/attachments/')) return cdn.serve(address);
    const { payload, uploads } = await readPayload(request);
    const [, kind, , token, , messageId] = path.split('/');
    if (kind === 'interactions' || kind === 'webhooks') {
      const exchange = exchanges.get(token);
      if (!token || !exchange) throw new Error('Unknown interaction');
      if (request.method === 'GET') {
        return exchange.original
          ? [200, wire(exchange.original)]
          : [404, { message: 'Unknown Webhook', code: 10015 }];
      }
      const announce = (shown: Message | MessageData | undefined): void => {
        exchange.uploads += uploads.length;
        if (shown && shown.content !== 'Answered in private.') events.emit(token, shown);
      };
      if (kind === 'interactions') {
        announce(callback(exchange, payload, uploads));
        return [204];
      }
      const message = webhook(exchange, request.method, messageId, payload, uploads);
      announce(message);
      return message ? [200, wire(message)] : [204];
    }
    if (request.headers.authorization !== `Bot ${TOKEN}`)
      return [401, { message: '401: Unauthorized', code: 0 }];
    if (path === '/gateway/bot') {
      const limit = { total: 1000, remaining: 1000, reset_after: 1000, max_concurrency: 16 };
      return [200, { url: url.replace('http', 'ws'), shards, session_start_limit: limit }];
    }
    if (!path.endsWith('/commands')) return [404, { message: 'Not found', code: 0 }];
    state.commands = payload;
    return [200, payload];
  }

  const server = createServer(async (request, response) => {
    const [status, body] = await route(request).catch((error: Error): HttpAnswer => {
      state.errors.push(error.message);
      events.emit('error', error);
      return [400, { message: error.message, code: 50035 }];
    });
    response
      .writeHead(status, body ? { 'content-type': 'application/json' } : {})
      .end(body instanceof Uint8Array ? body : JSON.stringify(body));
  });
  events.on('error', () => undefined);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const bound = server.address();
  if (bound === null || typeof bound === 'string') throw new Error('The stand-in has no port');
  const url = `http://127.0.0.1:${bound.port}`;

  let gateway: Dispatch | undefined;
  let dispatched = 0;
  const sockets = new WebSocketServer({ server }).on('connection', (socket) => {
    const dispatch: Dispatch = (t, d) =>
      socket.send(JSON.stringify({ op: 0, s: ++dispatched, t, d }));
    socket.send(JSON.stringify({ op: 10, d: { heartbeat_interval: 40000 } }));
    socket.on('message', (text) => {
      const { op, d } = JSON.parse(text.toString());
      if (op === 1) socket.send(JSON.stringify({ op: 11 }));
      if (op === 2 || op === 6) gateway = dispatch;
      if (op === 6) {
        state.resumed++;
        dispatch('RESUMED', {});
      }
      if (op !== 2) return;
      state.identified.push(d.shard);
      const application = { id: APPLICATION, flags: 0 };
      dispatch('READY', {
        user: bot,
        guilds: [],
        application,
        session_id: 's',
        resume_gateway_url: url.replace('http', 'ws'),
      });
    });
  });

  /**
   * Sends an interaction, and resolves with what the user is then shown and how it was
   * acknowledged.
   */
  async function interact(
    user: Person,
    type: number,
    data: object,
    pressed?: Message,
  ): Promise<Shown> {
    if (!gateway) throw new Error('No bot is connected');
    const token = `token-${snowflake()}`;
    const exchange: Exchange = { sentAt: performance.now(), pressed, uploads: 0, followUps: [] };
    exchanges.set(token, exchange);
    const account = {
      id: user.id,
      username: 'someone',
      global_name: user.name,
      discriminator: '0',
    };
    const who = user.guild
      ? {
          guild_id: user.guild,
          member: { user: account, roles: [], permissions: user.manager ? '32' : '0' },
        }
      : { user: account };
    const shown = once(events, token);
    const id = snowflake();
    const common = {
      application_id: APPLICATION,
      entitlements: [],
      authorizing_integration_owners: {},
      app_permissions: '0',
    };
    gateway('INTERACTION_CREATE', {
      ...common,
      ...who,
      id,
      type,
      token,
      data,
      channel: { id: '1', type: 0 },
      message: pressed && wire(pressed),
    });
    const [message] = await shown;
    setTimeout(() => exchanges.delete(token), user.lingers ?? 60_000).unref();
    return { ...message, live: message, exchange, interactionId: id };
  }

  return {
    url: `${url}/api`,
    state,
    interact,
    /** Serves a file as Discord's CDN would, and describes it as an attachment. */
    attach(filename: string, bytes: string | Uint8Array) {
      const file = cdn.store(filename, Buffer.from(bytes));
      // The CDN holds a file only for as long as something else does.
      return Object.defineProperty(cdn.describe(file, url), 'file', { value: file });
    },
    expireLinks: cdn.expireLinks,
    loseFile: cdn.remove,
    dropConnections() {
      for (const socket of sockets.clients) socket.close(4000);
    },
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}

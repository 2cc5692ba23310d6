import type { DurableObjectState } from '@cloudflare/workers-types';
import { REST } from '@discordjs/rest';
import api from '@parlor/worker/entry';
import { COMMANDS } from '../commands.ts';
import { Dispatcher } from '../discord/dispatch.ts';
import { readInteraction } from '../discord/interaction.ts';
import type { Payload } from '../discord/payload.ts';
import { type Bindings, RECEIVED_AT } from './bindings.ts';
import { giveWay, isRush, noteArrival } from './rush.ts';
import { WasmRenderer } from './wasm-renderer.ts';

function responseOf({ body, files }: Payload): Response {
  if (files.length === 0) return Response.json(body);
  const form = new FormData();
  form.append('payload_json', JSON.stringify(body));
  for (const [index, { name, data, contentType }] of files.entries()) {
    form.append(`files[${index}]`, new Blob([data], { type: contentType }), name);
  }
  return new Response(form);
}

/** The library's sweepers would keep the object awake, so each use has a client of its own. */
function restFor({ DISCORD_TOKEN, DISCORD_API_URL }: Bindings): REST {
  const rest = new REST({
    hashSweepInterval: 0,
    handlerSweepInterval: 0,
    makeRequest: (url, init) => fetch(url, init as RequestInit),
    ...(DISCORD_API_URL && { api: DISCORD_API_URL }),
  });
  return DISCORD_TOKEN ? rest.setToken(DISCORD_TOKEN.trim().replace(/^Bot /, '')) : rest;
}

/**
 * The Durable Object that answers one Discord channel. It has the CPU time to draw pictures, keeps
 * the presses on a message in order, and has an alarm for the messages that change by themselves.
 * It stores the channel's id for that alarm, and nothing else.
 */
export class Channel {
  private readonly storage: DurableObjectState['storage'];
  private readonly dispatcher: Dispatcher;
  private channel: string | undefined;
  /** The Worker's own address, once an interaction has shown it. The API makes its links from it. */
  private origin = 'https://api.invalid';

  constructor(state: DurableObjectState, env: Bindings) {
    this.storage = state.storage;
    const context = {
      waitUntil: state.waitUntil.bind(state),
      passThroughOnException() {},
      props: {},
    };
    const originNow = (): string => this.origin;
    this.dispatcher = new Dispatcher(COMMANDS, {
      access: {
        get apiUrl() {
          return originNow();
        },
        serviceKey: env.PARLOR_SERVICE_KEY?.trim() ?? '',
        async fetch(input, init) {
          await giveWay();
          return api.fetch(new Request(input, init), env, context);
        },
      },
      renderer: new WasmRenderer(env.ASSETS),
      rest: () => restFor(env),
      wakeBy: (time) => this.wakeBy(time),
    });
  }

  /** A PUT is the API's word that one of the channel's messages has fallen behind its game. */
  async fetch(request: Request): Promise<Response> {
    if (request.method !== 'PUT') return this.answer(request);
    const news: { channel: string } = JSON.parse(await request.text());
    this.channel = news.channel;
    await this.wakeBy(Date.now());
    return new Response(null, { status: 204 });
  }

  /** The response is the interaction's first answer. The work on it may go on afterwards. */
  private async answer(request: Request): Promise<Response> {
    const interaction = readInteraction(JSON.parse(await request.text()));
    if (!interaction) throw new Error('The Worker passed on an interaction that has no use.');
    this.channel = interaction.channel;
    this.origin = new URL(request.url).origin;
    noteArrival();
    return new Promise((resolve, reject) => {
      const acknowledger = {
        receivedAt: Number(request.headers.get(RECEIVED_AT)),
        isRush: isRush(),
        isUploadSlow: () => false,
        send: async (answer: Payload) => resolve(responseOf(answer)),
      };
      this.dispatcher.handle(interaction, acknowledger).catch(reject);
    });
  }

  async alarm(): Promise<void> {
    this.channel ??= await this.storage.get<string>('channel');
    if (this.channel === undefined) return;
    const { posts } = this.dispatcher;
    await posts.changeDue(await posts.list(this.channel));
    if ((await this.storage.getAlarm()) === null) await this.storage.deleteAll();
  }

  private async wakeBy(time: number): Promise<void> {
    const alarm = await this.storage.getAlarm();
    if (alarm !== null && alarm <= time) return;
    await this.storage.put('channel', this.channel);
    await this.storage.setAlarm(Math.max(time, Date.now()));
  }
}

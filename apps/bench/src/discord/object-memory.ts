import { on, once } from 'node:events';
import { snowflake, userOf } from '@parlor/bot/testing';
import type { TestParlor } from '@parlor/worker/testing';
import WebSocket from 'ws';
import type { Figure } from '../measure.ts';
import { byWorker } from './ways.ts';

const PICTURES = 2000;
const SAMPLE_EVERY = 50;
/** By then every font has been loaded. */
const WARM_AFTER = 200;
const NAMES = ['Ada', '李雷', 'Bob', '김민준', '韩梅梅 🎳', 'สมชาย'];

/** The Worker, which also tells the size of resvg's memory, since the inspector leaves that out. */
const entry = `
  import worker from './worker.js';
  export * from './worker.js';
  let memory;
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    memory = instance.exports.memory;
    return instance;
  };
  export default {
    fetch: (request, ...rest) =>
      request.url.endsWith('/wasm') ? Response.json(memory.buffer.byteLength) : worker.fetch(request, ...rest),
  };`;

interface HeapUsage {
  readonly usedSize: number;
  readonly embedderHeapUsedSize: number;
  /** Buffers, such as the fonts. */
  readonly backingStorageSize: number;
}

/** Reads the isolate's memory, in MB. */
async function memoryMeter(parlor: TestParlor) {
  const inspector = await parlor.miniflare.getInspectorURL();
  const socket = new WebSocket(new URL('/core:user:', inspector));
  await once(socket, 'open');

  async function ask<Result>(method: string): Promise<Result> {
    socket.send(JSON.stringify({ id: 1, method }));
    for await (const [text] of on(socket, 'message')) {
      const message = JSON.parse(String(text));
      if (message.id === 1) return message.result;
    }
    throw new Error('The inspector gave no answer.');
  }

  async function withGarbage(): Promise<number> {
    const heap = await ask<HeapUsage>('Runtime.getHeapUsage');
    const wasm = (await parlor.get<number>('/wasm')).body;
    return (heap.usedSize + heap.embedderHeapUsedSize + heap.backingStorageSize + wasm) / 2 ** 20;
  }

  async function inUse(): Promise<number> {
    // A snapshot begins with a full collection.
    await ask('HeapProfiler.takeHeapSnapshot');
    return withGarbage();
  }

  return { withGarbage, inUse };
}

export const objectMemory = (): Promise<Figure[]> =>
  byWorker(
    async ({ discord, parlor }) => {
      const meter = await memoryMeter(parlor);
      const guild = snowflake();
      let peak = 0;
      let early = 0;
      for (let drawn = 1; drawn <= PICTURES; drawn++) {
        const user = userOf(discord, { guild, name: NAMES[drawn % NAMES.length], lingers: 0 });
        const { files } = await user.type(drawn % 5 === 0 ? 'yahtzee' : 'roll');
        if (files.length !== 1) throw new Error('A reply had no picture.');
        if (drawn % SAMPLE_EVERY === 0) peak = Math.max(peak, await meter.withGarbage());
        if (drawn === WARM_AFTER) early = await meter.inUse();
      }
      const late = await meter.inUse();
      return [
        {
          work: "a channel's object over 2,000 pictures, a third of them with Chinese names",
          measured: `${early.toFixed(1)} MB in use after ${WARM_AFTER}, ${late.toFixed(1)} MB at the end, ${peak.toFixed(0)} MB at most with garbage`,
          target: 'flat within 10%, and under 100 MB',
          holds: late <= 1.1 * early && peak < 100,
        },
      ];
    },
    { entry, inspectorPort: 0 },
  );

import { once } from 'node:events';
import { snowflake, userOf } from '@parlor/bot/testing';
import type { TestParlor } from '@parlor/worker/testing';
import WebSocket from 'ws';
import { type Figure, median } from '../measure.ts';
import { byWorker } from './ways.ts';

const PICTURES = 2000;
const SAMPLE_EVERY = 50;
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

/** Gives a function that reads the isolate's memory in MB, garbage included. */
async function memoryMeter(parlor: TestParlor) {
  const inspector = await parlor.miniflare.getInspectorURL();
  const socket = new WebSocket(new URL('/core:user:', inspector));
  await once(socket, 'open');
  return async (): Promise<number> => {
    socket.send(JSON.stringify({ id: 1, method: 'Runtime.getHeapUsage' }));
    const [answer] = await once(socket, 'message');
    const heap: HeapUsage = JSON.parse(String(answer)).result;
    const wasm = (await parlor.get<number>('/wasm')).body;
    return (heap.usedSize + heap.embedderHeapUsedSize + heap.backingStorageSize + wasm) / 2 ** 20;
  };
}

export const objectMemory = (): Promise<Figure[]> =>
  byWorker(
    async ({ discord, parlor }) => {
      const measure = await memoryMeter(parlor);
      const guild = snowflake();
      const megabytes: number[] = [];
      for (let drawn = 1; drawn <= PICTURES; drawn++) {
        const user = userOf(discord, { guild, name: NAMES[drawn % NAMES.length], lingers: 0 });
        const { files } = await user.type(drawn % 5 === 0 ? 'yahtzee' : 'roll');
        if (files.length !== 1) throw new Error('A reply had no picture.');
        if (drawn % SAMPLE_EVERY === 0) megabytes.push(await measure());
      }
      const quarter = megabytes.length / 4;
      const early = median(megabytes.slice(quarter, 2 * quarter));
      const late = median(megabytes.slice(-quarter));
      const peak = Math.max(...megabytes);
      return [
        {
          work: "a channel's object over 2,000 pictures, a third of them with Chinese names",
          measured: `${early.toFixed(0)} MB in the second quarter, ${late.toFixed(0)} MB in the last, ${peak.toFixed(0)} MB at most`,
          target: 'flat within 10%, and under 100 MB',
          holds: late <= 1.1 * early && peak < 100,
        },
      ];
    },
    { entry, inspectorPort: 0 },
  );

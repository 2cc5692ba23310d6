/// <reference lib="es2024.arraybuffer" />
import { fontFilesOf } from '@parlor/pictures';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import pLimit from 'p-limit';
import { LONG_QUEUE, PNG_SIZE, type Renderer } from '../discord/platform.ts';
import { sleep } from '../discord/sleep.ts';
import { encodePng } from '../png/encode.ts';
import type { Bindings } from './bindings.ts';
import resvg from './resvg.wasm';
import { giveWay } from './rush.ts';

// Several channels' objects can share an isolate, and so its one thread and what is kept here.

/** Drawing holds the thread, so a pause follows each picture, in which requests can be answered. */
const PAUSE_MS = 1;
const LOOK_AGAIN_MS = 10;
/** If an object is stopped while it draws, the others go on after this long. */
const LONGEST_DRAWING_MS = 2000;

const fonts = new Map<string, Uint8Array>();
let starting: Promise<void> | undefined;
let waiting = 0;
let takenUntil = 0;

/**
 * Frees a large buffer now. V8 lets some 64 MB of them wait to be collected, which is half of an
 * object's memory.
 */
function release({ buffer }: Uint8Array): void {
  if (buffer instanceof ArrayBuffer) buffer.transfer(0);
}

async function deflate(bytes: Uint8Array<ArrayBuffer>): Promise<Uint8Array> {
  const { readable, writable } = new CompressionStream('deflate');
  const writer = writable.getWriter();
  const [deflated] = await Promise.all([
    new Response(readable).arrayBuffer(),
    writer.write(bytes),
    writer.close(),
  ]);
  release(bytes);
  return new Uint8Array(deflated);
}

// WebAssembly's memory is not collected, so each of resvg's objects must be freed.

function render(svg: string, fontBuffers: Uint8Array[]) {
  const drawing = new Resvg(svg, { font: { fontBuffers }, fitTo: PNG_SIZE });
  try {
    return drawing.render();
  } finally {
    drawing.free();
  }
}

async function drawPng(svg: string, fontBuffers: Uint8Array[]): Promise<Uint8Array> {
  const image = render(svg, fontBuffers);
  try {
    // Each read of `pixels` makes another copy of them all.
    const { width, height, pixels } = image;
    const png = await encodePng({ width, height, pixels, asPng: () => image.asPng() }, deflate);
    release(pixels);
    return png;
  } finally {
    image.free();
  }
}

/** Draws PNGs with resvg's WebAssembly. A font is loaded when a picture first needs it. */
export class WasmRenderer implements Renderer {
  private readonly assets: Bindings['ASSETS'];
  private readonly oneAtATime = pLimit(1);

  constructor(assets: Bindings['ASSETS']) {
    this.assets = assets;
  }

  get isBusy(): boolean {
    return waiting >= LONG_QUEUE;
  }

  async draw(svg: string): Promise<Uint8Array> {
    waiting++;
    try {
      return await this.oneAtATime(() => this.drawInTurn(svg));
    } finally {
      waiting--;
    }
  }

  private async drawInTurn(svg: string): Promise<Uint8Array> {
    await giveWay();
    while (Date.now() < takenUntil) await sleep(LOOK_AGAIN_MS);
    takenUntil = Date.now() + LONGEST_DRAWING_MS;
    try {
      starting ??= initWasm(resvg);
      await starting;
      const fontBuffers = await Promise.all(fontFilesOf(svg).map((file) => this.font(file)));
      return await drawPng(svg, fontBuffers);
    } finally {
      await sleep(PAUSE_MS);
      takenUntil = 0;
    }
  }

  private async font(file: string): Promise<Uint8Array> {
    const known = fonts.get(file);
    if (known) return known;
    const response = await this.assets.fetch(`https://assets.invalid/private/fonts/${file}`);
    if (!response.ok) throw new Error(`The font ${file} could not be loaded.`);
    const bytes = new Uint8Array(await response.arrayBuffer());
    fonts.set(file, bytes);
    return bytes;
  }
}

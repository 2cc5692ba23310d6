import { choosePalette, type Palette, type Tally } from './palette.ts';
import { writePaletteFile } from './palette-file.ts';

/** A picture that resvg has drawn, natively or in WebAssembly. */
export interface Rendered {
  readonly width: number;
  readonly height: number;
  /** A copy of resvg's own, which is ours to overwrite. */
  readonly pixels: Uint8Array;
  asPng(): Uint8Array;
}

/** Compresses in zlib's format, by the platform's own means. The bytes are not needed again. */
type Deflate = (bytes: Uint8Array<ArrayBuffer>) => Uint8Array | Promise<Uint8Array>;

/** Lists a picture's colours, and overwrites each pixel with its colour's place in that list. */
function listColours(pixels: Int32Array): Tally[] {
  const tallies = new Map<number, { colour: number; count: number; place: number }>();
  const { length } = pixels;
  let at = 0;
  // Most pixels are the same as the one before, so a colour is looked up once for a whole run.
  for (let colour = pixels[at]; colour !== undefined; colour = pixels[at]) {
    let tally = tallies.get(colour);
    if (!tally) {
      tally = { colour, count: 0, place: tallies.size };
      tallies.set(colour, tally);
    }
    const { place } = tally;
    const start = at;
    while (at < length && pixels[at] === colour) pixels[at++] = place;
    tally.count += at - start;
  }
  return [...tallies.values()];
}

/** A row's first byte stays 0, for no filter: places in a palette deflate best as they are. */
function rowsOf(listed: Int32Array, width: number, { places }: Palette): Uint8Array<ArrayBuffer> {
  const height = listed.length / width;
  const rows = new Uint8Array((width + 1) * height);
  let from = 0;
  for (let y = 0; y < height; y++) {
    const end = (y + 1) * (width + 1);
    // Both reads are within bounds, though their types cannot say so.
    for (let to = end - width; to < end; to++) rows[to] = places[listed[from++] ?? 0] ?? 0;
  }
  return rows;
}

/** A PNG with a palette, which is less than half the size, or in true colour if one would show. */
export async function encodePng(image: Rendered, deflate: Deflate): Promise<Uint8Array> {
  const { width, height, pixels: copy } = image;
  const pixels = new Int32Array(copy.buffer, copy.byteOffset, width * height);
  const palette = choosePalette(listColours(pixels));
  if (!palette) return image.asPng();
  const deflatedRows = await deflate(rowsOf(pixels, width, palette));
  return writePaletteFile({ width, height }, palette.colours, deflatedRows);
}

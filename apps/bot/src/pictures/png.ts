import { basename } from 'node:path';
import { Resvg } from '@resvg/resvg-js';

/** Three device pixels for each of a phone's 320. */
const PNG_WIDTH = 960;

export function drawPng(svg: string, fonts: readonly string[]): Buffer {
  const fontFiles = fonts.filter((file) =>
    svg.replaceAll(' ', '').includes(`'${basename(file, '.ttf')}'`),
  );
  const font = { loadSystemFonts: false, fontFiles };
  return new Resvg(svg, { font, fitTo: { mode: 'width', value: PNG_WIDTH } }).render().asPng();
}

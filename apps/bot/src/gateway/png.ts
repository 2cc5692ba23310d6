import { join } from 'node:path';
import { fontFilesOf } from '@parlor/pictures';
import { Resvg } from '@resvg/resvg-js';
import { PNG_SIZE } from '../discord/platform.ts';

export function drawPng(svg: string, fontFolder: string): Buffer {
  const fontFiles = fontFilesOf(svg).map((file) => join(fontFolder, file));
  const font = { loadSystemFonts: false, fontFiles };
  return new Resvg(svg, { font, fitTo: PNG_SIZE }).render().asPng();
}

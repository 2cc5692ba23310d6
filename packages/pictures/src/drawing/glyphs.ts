import metrics from '../../generated/metrics.json' with { type: 'json' };
import { FONT, type Font } from './theme.ts';

/** A stretch of text that one font draws. Its width is in ems. */
export interface Run {
  readonly family: string;
  text: string;
  width: number;
}

interface Face {
  readonly family: string;
  readonly runs: readonly (readonly number[])[];
}

/** No narrower than the space of any of our fonts. */
const SPACE = 0.27;

function widthIn({ runs }: Face, code: number): number | undefined {
  let low = 0;
  let high = runs.length;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    const [first = 0, count = 0, width = 0] = runs[middle] ?? [];
    if (code < first) high = middle;
    else if (code >= first + count) low = middle + 1;
    else return width / 100;
  }
  return undefined;
}

function glyph(character: string, font: Font): Run | undefined {
  for (const face of metrics) {
    if (face.family === FONT.display && font !== 'display') continue;
    const width = widthIn(face, character.codePointAt(0) ?? 0);
    if (width !== undefined) return { family: face.family, text: character, width };
  }
  return undefined;
}

/**
 * The text without what our fonts would draw as empty boxes. Fancy letters such as 𝓐 become plain
 * ones, and towers of accents are cut down.
 */
export function drawable(text: string): string {
  const visible = text
    .normalize('NFC')
    .replace(/\s/g, ' ')
    .replace(/[\p{C}\p{Default_Ignorable_Code_Point}]/gu, '');
  return [...visible]
    .flatMap((character) =>
      glyph(character, 'body') ? [character] : [...character.normalize('NFKC')],
    )
    .filter((character) => glyph(character, 'body'))
    .join('')
    .replace(/(\p{M}{2})\p{M}+/gu, '$1')
    .replace(/ +/g, ' ')
    .trim();
}

export function runsOf(text: string, font: Font): Run[] {
  const runs: Run[] = [];
  for (const character of text) {
    const last = runs.at(-1);
    // A space stays with its run, so that right-to-left words keep their order.
    const next =
      last && character === ' '
        ? { family: last.family, text: ' ', width: SPACE }
        : glyph(character, font);
    if (!next) continue;
    if (last?.family === next.family) {
      last.text += next.text;
      last.width += next.width;
    } else runs.push(next);
  }
  return runs;
}

/** In ems. Kerning, which is left out, only ever takes a little away. */
export function measure(text: string, font: Font = 'body'): number {
  return runsOf(text, font).reduce((sum, { width }) => sum + width, 0);
}

/** The files of the fonts that a picture names, so that no other has to be loaded. */
export function fontFilesOf(svg: string): string[] {
  const used = metrics.filter(({ family }) => svg.includes(`'${family}'`));
  return used.map(({ family }) => `${family.replaceAll(' ', '')}.ttf`);
}

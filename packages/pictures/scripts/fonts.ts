import { copyFile, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { create } from 'fontkit';
import subsetFont from 'subset-font';

// Cuts each font down to the scripts that we take from it, and records its glyphs' widths so that
// text can be fitted without a font engine. For a character that several fonts have, the earlier
// one is used.
const FONTS = [
  {
    family: 'Calistoga',
    from: 'calistoga',
    weight: '400Regular',
    keep: /[\p{sc=Latn}\p{sc=Zyyy}]/u,
    web: true,
  },
  { family: 'Rubik', from: 'rubik', keep: /[^\uFB50-\uFEFF]/u, web: true },
  {
    family: 'Noto Sans',
    from: 'noto-sans',
    keep: /[\p{sc=Latn}\p{sc=Grek}\p{sc=Cyrl}\p{scx=Deva}\p{Sc}\p{P}]/u,
  },
  { family: 'Noto Sans Thai', from: 'noto-sans-thai', keep: /\p{sc=Thai}/u },
  { family: 'Noto Emoji', from: 'noto-emoji', keep: /\p{Extended_Pictographic}/u },
  {
    family: 'Noto Sans SC',
    from: 'noto-sans-sc',
    keep: /[\u2100-\u27ff\u3000-\u30ff\u4e00-\u9fff\uff01-\uff5e]/u,
  },
  { family: 'Noto Sans KR', from: 'noto-sans-kr', keep: /[\u3131-\u3163\uac00-\ud7a3]/u },
];
/** Without this entry of its name table, a font is known only as "Rubik SemiBold". */
const FAMILY_NAME = 16;
const ASCII = /[ -~·−…]/u;
const LATIN = /[ -ž·−–—‘’“”…×]/u;

/** Runs of code points with one width, as [first, how many, width in hundredths of an em]. */
function widthRuns(widths: ReadonlyMap<number, number>): number[][] {
  const runs: [number, number, number][] = [];
  for (const [code, width] of [...widths].sort(([a], [b]) => a - b)) {
    const last = runs.at(-1);
    if (last && last[0] + last[1] === code && last[2] === width) last[1]++;
    else runs.push([code, 1, width]);
  }
  return runs;
}

await rm('generated', { recursive: true, force: true });
await mkdir('generated/fonts', { recursive: true });
await mkdir('generated/web', { recursive: true });

const metrics = [];
let embedded = '';
for (const { family, from, weight = '600SemiBold', keep, web } of FONTS) {
  const folder = dirname(
    createRequire(import.meta.url).resolve(`@expo-google-fonts/${from}/package.json`),
  );
  const name = family.replaceAll(' ', '');
  const bytes = await readFile(join(folder, weight, `${name}_${weight}.ttf`));
  const font = create(bytes);
  if (!('characterSet' in font)) throw new Error(`${family} is a collection, not a font.`);

  const codes = font.characterSet.filter((code) => code >= 32 && font.hasGlyphForCodePoint(code));
  const among = (pattern: RegExp): number[] =>
    codes.filter((code) => code === 32 || pattern.test(String.fromCodePoint(code)));
  const subset = (pattern: RegExp, targetFormat: 'sfnt' | 'woff2'): Promise<Buffer> =>
    subsetFont(bytes, String.fromCodePoint(...among(pattern)), {
      targetFormat,
      preserveNameIds: [FAMILY_NAME],
      noLayoutClosure: targetFormat === 'woff2',
    });
  const width = (code: number): number =>
    Math.round((100 * font.glyphForCodePoint(code).advanceWidth) / font.unitsPerEm);

  await writeFile(`generated/fonts/${name}.ttf`, await subset(keep, 'sfnt'));
  await copyFile(join(folder, 'LICENSE_FONT'), `generated/fonts/${name}.LICENSE.txt`);
  metrics.push({
    family,
    runs: widthRuns(new Map(among(keep).map((code) => [code, width(code)]))),
  });
  if (web) {
    await writeFile(`generated/web/${name}.woff2`, await subset(LATIN, 'woff2'));
    const data = (await subset(ASCII, 'woff2')).toString('base64');
    embedded += `@font-face{font-family:"${family}";src:url(data:font/woff2;base64,${data})}`;
  }
}
await writeFile('generated/metrics.json', JSON.stringify(metrics));
await writeFile('generated/embedded.json', JSON.stringify(embedded));

import { drawable, measure, runsOf } from './glyphs.ts';
import { label, type Markup, type TextStyle } from './svg.ts';
import { SMALLEST_TEXT } from './theme.ts';

interface Fit extends TextStyle {
  readonly width: number;
  /** Our own words after the text, which are never cut. */
  readonly suffix?: string;
}

/** A name that our fonts can draw at least part of. */
export function drawableName(name: string): string {
  return drawable(name) || 'Player';
}

/** One line of any text, shrunk and then cut to fit its width. */
export function fitted(text: string, fit: Fit): Markup[] {
  const { width, font = 'body', size: most = SMALLEST_TEXT, suffix = '' } = fit;
  let line = drawable(text) + suffix;
  const size = Math.max(SMALLEST_TEXT, Math.min(most, Math.floor(width / measure(line, font))));
  const kept = [...drawable(text)];
  while (kept.length > 0 && measure(line, font) * size > width) {
    kept.pop();
    line = `${kept.join('').trimEnd()}…${suffix}`;
  }

  const runs = runsOf(line, font);
  if (runs.length === 1) return runs.map(({ family }) => label(line, { ...fit, size }, family));

  // Each font's run is placed by hand: left to itself, resvg draws boxes where a line needs two
  // fallback fonts.
  const shareBeforeAnchor = { start: 0, middle: 0.5, end: 1 }[fit.anchor ?? 'start'];
  let x = fit.x - measure(line, font) * size * shareBeforeAnchor;
  return runs.map((run, index) => {
    const start = x;
    x += run.width * size;
    const words = run.text.trimEnd();
    if (index > 0) return label(words, { ...fit, size, x: start, anchor: 'start' }, run.family);

    // Joined scripts come out narrower than measured. The first run is placed by its end, so that
    // the spare room falls before the line and not inside it.
    const trailingSpace = (run.width - measure(words, font)) * size;
    return label(words, { ...fit, size, x: x - trailingSpace, anchor: 'end' }, run.family);
  });
}

/**
 * Any text as lines no wider than `width`. A word that is too long, or a script without spaces,
 * breaks anywhere.
 */
export function wrap(text: string, size: number, width: number): string[] {
  const fits = (line: string): boolean => measure(line) * size <= width;
  const lines: string[] = [];
  let line = '';
  for (const word of drawable(text).split(' ')) {
    const pieces = fits(word) ? [word] : [...word];
    for (const [at, piece] of pieces.entries()) {
      const space = line !== '' && at === 0 ? ' ' : '';
      if (fits(line + space + piece)) {
        line += space + piece;
      } else {
        lines.push(line);
        line = piece;
      }
    }
  }
  return [...lines, line];
}

/** From one line of a name to the next. */
export const NAME_LINE = 26;

/** A name on one line if it fits at the smallest size, and otherwise on as many as it takes. */
export function nameLines(name: string, width: number): string[] {
  return wrap(drawableName(name), SMALLEST_TEXT, width);
}

/** The lines of a name, centred on `y`. Only a name of one line is drawn at the size asked for. */
export function stacked(lines: readonly string[], fit: Fit): Markup[] {
  const size = lines.length === 1 ? fit.size : SMALLEST_TEXT;
  const top = fit.y - ((lines.length - 1) * NAME_LINE) / 2;
  return lines.flatMap((line, at) => fitted(line, { ...fit, size, y: top + at * NAME_LINE }));
}

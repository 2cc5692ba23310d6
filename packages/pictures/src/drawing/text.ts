import { drawable, measure, runsOf } from './glyphs.ts';
import { label, type Markup, type TextStyle } from './svg.ts';
import { SMALLEST_TEXT } from './theme.ts';

interface Fit extends TextStyle {
  readonly width: number;
  /** The size below which the text is cut rather than shrunk. */
  readonly least?: number;
  /** Our own words after the text, which are never cut. */
  readonly suffix?: string;
}

/** A name that our fonts can draw at least part of. */
export function drawableName(name: string): string {
  return drawable(name) || 'Player';
}

/** One line of any text, shrunk and then cut to fit its width. */
export function fitted(text: string, fit: Fit): Markup[] {
  const {
    width,
    font = 'body',
    size: most = SMALLEST_TEXT,
    least = SMALLEST_TEXT,
    suffix = '',
  } = fit;
  let line = drawable(text) + suffix;
  const size = Math.max(least, Math.min(most, Math.floor(width / measure(line, font))));
  for (const kept = [...drawable(text)]; measure(line, font) * size > width && kept.pop(); ) {
    line = `${kept.join('').trimEnd()}…${suffix}`;
  }

  const runs = runsOf(line, font);
  if (runs.length === 1) return runs.map(({ family }) => label(line, { ...fit, size }, family));

  // Each font's run is placed by hand: left to itself, resvg draws boxes where a line needs two fallback fonts.
  let x =
    fit.x - measure(line, font) * size * { start: 0, middle: 0.5, end: 1 }[fit.anchor ?? 'start'];
  return runs.map((run, index) => {
    const start = x;
    x += run.width * size;
    // Joined scripts come out narrower than measured. Setting the first run from its end keeps the slack outside.
    const place =
      index === 0 ? ({ x, anchor: 'end' } as const) : ({ x: start, anchor: 'start' } as const);
    const gap = index === 0 ? (run.width - measure(run.text.trimEnd(), font)) * size : 0;
    return label(run.text.trimEnd(), { ...fit, size, ...place, x: place.x - gap }, run.family);
  });
}

/** Any text as lines no wider than `width`. A word that is too long, or a script without spaces, breaks anywhere. */
export function wrap(text: string, size: number, width: number): string[] {
  const fits = (line: string): boolean => measure(line) * size <= width;
  const lines = [''];
  for (const word of drawable(text).split(' ')) {
    for (const [at, piece] of (fits(word) ? [word] : [...word]).entries()) {
      const line = lines.pop() ?? '';
      const longer = line + (line && at === 0 ? ' ' : '') + piece;
      lines.push(...(fits(longer) ? [longer] : [line, piece]));
    }
  }
  return lines;
}

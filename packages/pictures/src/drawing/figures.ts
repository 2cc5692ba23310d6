import { type Child, label } from './svg.ts';
import { COLOR, MARGIN, WIDTH } from './theme.ts';

/** A row of figures, evenly spread, each over its name. */
export function figureRow(
  figures: readonly (readonly [string, string | number])[],
  y: number,
  width: number = WIDTH,
): Child {
  return figures.map(([name, figure], place) => {
    const x = MARGIN + ((width - 2 * MARGIN) * (place + 0.5)) / figures.length;
    return [
      label(String(figure), { x, y, size: 30, anchor: 'middle' }),
      label(name, { x, y: y + 29, anchor: 'middle', fill: COLOR.muted }),
    ];
  });
}

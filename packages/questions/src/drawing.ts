import { PICTURE_SIZE } from '@parlor/core/internal';
import { box, type Child, COLOR, element } from '@parlor/pictures/drawing';

export interface Drawing {
  readonly description: string;
  readonly svg: string;
}

export const { width: WIDTH, height: HEIGHT } = PICTURE_SIZE;

/** Where a map or a figure of stars is fitted. */
export const INSIDE: [[number, number], [number, number]] = [
  [24, 20],
  [WIDTH - 24, HEIGHT - 20],
];

export function drawing(
  description: string,
  content: Child,
  ground: string = COLOR.panel,
): Drawing {
  const { markup } = element(
    'svg',
    { xmlns: 'http://www.w3.org/2000/svg', viewBox: `0 0 ${WIDTH} ${HEIGHT}` },
    box(0, 0, WIDTH, HEIGHT, { rx: 16, fill: ground }),
    content,
  );
  return { description, svg: markup };
}

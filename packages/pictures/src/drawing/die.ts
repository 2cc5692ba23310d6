import { box, element, group, type Markup, type Picture } from './svg.ts';
import { COLOR } from './theme.ts';

/** Each face's pips, as cells of a three-by-three grid. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

interface Look {
  readonly body?: string;
  readonly pips?: string;
  /** Lets a page's styles set this die rolling. */
  readonly name?: string;
}

export function die(face: number, x: number, y: number, size: number, look: Look = {}): Markup {
  const { body = COLOR.cream, pips = COLOR.night } = look;
  const at = (cell: number): number => size * (0.26 + 0.24 * cell);
  return group(
    x,
    y,
    element(
      'g',
      { class: 'die', 'data-die': look.name },
      box(0, size * 0.05, size, size, { rx: size * 0.18, fill: '#000', opacity: 0.3 }),
      box(0, 0, size, size, { rx: size * 0.18, fill: body }),
      PIPS[face]?.map((cell) =>
        element('circle', {
          cx: at(cell % 3),
          cy: at(Math.floor(cell / 3)),
          r: size * 0.09,
          fill: pips,
        }),
      ),
    ),
  );
}

/** One die with no frame around it, for a page's buttons. */
export function diePicture(face: number): Picture {
  return {
    svg: element('svg', { viewBox: '0 0 100 105', 'aria-hidden': 'true' }, die(face, 0, 0, 100))
      .markup,
    description: String(face),
  };
}

import { box, type Child, label } from './svg.ts';
import { drawableName, fitted } from './text.ts';
import { COLOR, MARGIN, WIDTH } from './theme.ts';

/** A title, which may be a user's text, over a quieter line. It takes the top 104 units. */
export function heading(
  title: string,
  subtitle: string,
  width: number = WIDTH - 2 * MARGIN - 4,
): Child {
  return [
    fitted(title, {
      x: MARGIN + 2,
      y: 57,
      width,
      size: 40,
      least: 30,
      font: 'display',
      fill: COLOR.gold,
    }),
    fitted(subtitle, { x: MARGIN + 2, y: 89, width, fill: COLOR.muted }),
  ];
}

export interface Column {
  readonly title: string;
  readonly width: number;
}

export interface Place {
  readonly rank: number;
  readonly name: string;
  readonly cells: readonly string[];
  readonly highlighted?: boolean;
}

const ROW = 46;
const TITLES = 146;

export const rankingHeight = (places: number): number => TITLES + places * ROW + MARGIN - 4;

/** Names in order, with figures in columns at the right. It starts under a heading. */
export function ranking(columns: readonly Column[], places: readonly Place[]): Child {
  const after = (index: number): number =>
    columns.slice(index).reduce((sum, { width }) => sum + width, 0);
  const edge = (index: number): number => WIDTH - MARGIN - 12 - after(index + 1);
  const nameAt = MARGIN + 66;
  return [
    columns.map(({ title }, index) =>
      label(title, { x: edge(index), y: TITLES - 12, anchor: 'end', fill: COLOR.muted }),
    ),
    places.map(({ rank, name, cells, highlighted }, row) => {
      const top = TITLES + row * ROW;
      const y = top + 29;
      return [
        box(MARGIN, top, WIDTH - 2 * MARGIN, ROW - 4, {
          rx: 8,
          fill: COLOR.panel,
          stroke: highlighted ? COLOR.gold : undefined,
          'stroke-width': 2,
        }),
        label(String(rank), {
          x: MARGIN + 32,
          y,
          size: 24,
          anchor: 'middle',
          fill: rank <= 3 ? COLOR.gold : COLOR.muted,
        }),
        fitted(drawableName(name), { x: nameAt, y, size: 24, least: 24, width: edge(-1) - nameAt }),
        cells.map((cell, index) =>
          fitted(cell, {
            x: edge(index),
            y,
            size: 24,
            anchor: 'end',
            width: (columns[index]?.width ?? 0) - 8,
          }),
        ),
      ];
    }),
  ];
}

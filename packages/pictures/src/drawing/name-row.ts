import { box, type Child } from './svg.ts';
import { NAME_LINE, nameLines, stacked } from './text.ts';
import { COLOR, INNER, MARGIN } from './theme.ts';

export const ROW_TEXT_SIZE = 24;
/** The space between a row and the next, which is part of its height. */
export const ROW_GAP = 4;

interface RowLayout {
  readonly top: number;
  /** The row's height if its name takes one line. */
  readonly leastHeight: number;
  readonly nameAt: number;
  readonly nameWidth: number;
  readonly ground?: string | undefined;
  readonly highlighted?: boolean | undefined;
}

interface NameRow {
  readonly height: number;
  /** The baseline for the row's figures. */
  readonly y: number;
  readonly panel: Child;
  readonly name: Child;
}

/** A row of a table, without its figures. It grows to hold its name. */
export function nameRow(name: string, layout: RowLayout): NameRow {
  const { top, leastHeight, nameAt, nameWidth, ground = COLOR.panel, highlighted } = layout;
  const lines = nameLines(name, nameWidth);
  const height = leastHeight + (lines.length - 1) * NAME_LINE;
  const y = top + height / 2 + 6;
  return {
    height,
    y,
    panel: box(MARGIN, top, INNER, height - ROW_GAP, {
      rx: 8,
      fill: ground,
      stroke: highlighted ? COLOR.gold : undefined,
      'stroke-width': 2,
    }),
    name: stacked(lines, { x: nameAt, y, size: ROW_TEXT_SIZE, width: nameWidth }),
  };
}

import type { Panel } from '../drawing/layout.ts';
import { nameRow, ROW_GAP, ROW_TEXT_SIZE } from '../drawing/name-row.ts';
import { type Child, label } from '../drawing/svg.ts';
import { fitted } from '../drawing/text.ts';
import { COLOR, INNER, MARGIN, WIDTH } from '../drawing/theme.ts';

export const PADDING = 14;
/** The room that a section's heading takes. */
export const HEADING = 42;

const ROW = 42;
const COLUMN = 88;

export function sectionHeading(text: string): Child {
  return label(text, { x: MARGIN + 2, y: 30, size: 26, font: 'display', fill: COLOR.gold });
}

interface TableRow {
  readonly name: string;
  readonly cells: readonly string[];
  readonly highlighted?: boolean;
}

/** Names with figures in columns at the right. A row grows to hold its name. */
export function tableSection(
  heading: string,
  columns: readonly string[],
  rows: readonly TableRow[],
): Panel {
  const edge = (column: number): number =>
    WIDTH - MARGIN - PADDING - (columns.length - 1 - column) * COLUMN;
  const nameWidth = INNER - 2 * PADDING - columns.length * COLUMN;
  const titles = columns.map((title, column) =>
    label(title, { x: edge(column), y: 30, anchor: 'end', fill: COLOR.muted }),
  );

  let bottom = HEADING;
  const drawnRows = rows.map(({ name, cells, highlighted }) => {
    const row = nameRow(name, {
      top: bottom,
      leastHeight: ROW,
      nameAt: MARGIN + PADDING,
      nameWidth,
      highlighted,
    });
    const { y } = row;
    bottom += row.height;
    return [
      row.panel,
      row.name,
      cells.map((cell, column) =>
        fitted(cell, { x: edge(column), y, size: ROW_TEXT_SIZE, anchor: 'end', width: COLUMN - 6 }),
      ),
    ];
  });
  return { height: bottom - ROW_GAP, drawn: [sectionHeading(heading), titles, drawnRows] };
}

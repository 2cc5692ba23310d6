import { measure } from './glyphs.ts';
import type { Panel } from './layout.ts';
import { nameRow, ROW_GAP, ROW_TEXT_SIZE } from './name-row.ts';
import { label } from './svg.ts';
import { fitted } from './text.ts';
import { COLOR, MARGIN, WIDTH } from './theme.ts';

interface Column {
  readonly title: string;
  readonly width: number;
}

interface Place {
  readonly rank: number;
  readonly name: string;
  readonly cells: readonly string[];
  readonly highlighted?: boolean;
}

const ROW_HEIGHT = 46;
/** Where the titles of the columns end, and the rows begin. */
const ROWS_TOP = 146;
const MEDAL_PLACES = 3;
const NAME_AT = MARGIN + 66;

/**
 * Names in order, with figures in columns at the right. It starts under a heading, and `height` is
 * the whole picture's. A row grows to hold its name.
 */
export function ranking(
  columns: readonly Column[],
  places: readonly Place[],
  { nameTitle, ground }: { nameTitle?: string; ground?: string } = {},
): Panel {
  const widthFrom = (index: number): number =>
    columns.slice(index).reduce((sum, { width }) => sum + width, 0);
  // A column's figures end at its right edge.
  const edge = (index: number): number => WIDTH - MARGIN - 12 - widthFrom(index + 1);
  const titles = columns.map(({ title }, index) =>
    label(title, { x: edge(index), y: ROWS_TOP - 12, anchor: 'end', fill: COLOR.muted }),
  );
  if (nameTitle) titles.push(label(nameTitle, { x: NAME_AT, y: ROWS_TOP - 12, fill: COLOR.muted }));

  let bottom = ROWS_TOP;
  const rows = places.map(({ rank, name, cells, highlighted }) => {
    // A name may use the room that a short figure leaves in the first column.
    const firstFigureAt = Math.max(
      edge(-1),
      edge(0) - measure(cells[0] ?? '') * ROW_TEXT_SIZE - 16,
    );
    const row = nameRow(name, {
      top: bottom,
      leastHeight: ROW_HEIGHT,
      nameAt: NAME_AT,
      nameWidth: firstFigureAt - NAME_AT,
      ground,
      highlighted,
    });
    const { y } = row;
    bottom += row.height;
    return [
      row.panel,
      label(String(rank), {
        x: MARGIN + 32,
        y,
        size: ROW_TEXT_SIZE,
        anchor: 'middle',
        fill: rank <= MEDAL_PLACES ? COLOR.gold : COLOR.muted,
      }),
      row.name,
      columns.map(({ width }, index) =>
        fitted(cells[index] ?? '', {
          x: edge(index),
          y,
          size: ROW_TEXT_SIZE,
          anchor: 'end',
          width: width - 8,
        }),
      ),
    ];
  });
  return { height: bottom + MARGIN - ROW_GAP, drawn: [titles, rows] };
}

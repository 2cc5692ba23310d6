import { LIMITS } from '@parlor/core/internal';
import { Budget } from '../grid/budget.ts';
import { bestDelimiter, splitText } from '../grid/delimited.ts';
import type { Row, Tab } from '../grid/grid.ts';
import { placeOf } from '../reading/reading.ts';
import { isHeader, LEAST_COLUMNS } from './columns.ts';
import type { Context, Found } from './context.ts';
import { meaningOf } from './headings.ts';
import { type PackTable, readTable } from './table.ts';

/** A tab, cut at its headers. */
interface Parts {
  readonly tab: Tab;
  /** The rows above the first header. */
  readonly top: readonly Row[];
  readonly tables: readonly { readonly header: Row | undefined; readonly rows: readonly Row[] }[];
}

/** As in `Which swims?` or `The largest planet is:`. */
const ASKS = /\S\s\S.*[?:…]$/;
const TOP_ROWS = 100;

const isWide = ({ cells }: Row): boolean => cells.filter(Boolean).length >= LEAST_COLUMNS;

function cutAtHeaders(tab: Tab, context: Context): Parts {
  const top: Row[] = [];
  const tables: { header: Row; rows: Row[] }[] = [];
  for (const row of tab.rows) {
    if (isHeader(row, context)) tables.push({ header: row, rows: [] });
    else (tables.at(-1)?.rows ?? top).push(row);
  }
  return { tab, top, tables };
}

/**
 * Where no header is known, the first wide row stands in for one, unless it is a question itself.
 */
function cutAtFirstWideRow(tab: Tab): Parts {
  const at = tab.rows.slice(0, TOP_ROWS).findIndex(isWide);
  const first = tab.rows[at];
  if (!first) return { tab, top: tab.rows, tables: [] };
  const asks = first.cells
    .slice(0, TOP_ROWS)
    .some((cell) => ASKS.test(cell.slice(-LIMITS.nameLength)) && !meaningOf(cell));
  const table = asks
    ? { header: undefined, rows: tab.rows.slice(at) }
    : { header: first, rows: tab.rows.slice(at + 1) };
  return { tab, top: tab.rows.slice(0, at), tables: [table] };
}

export function delimitedTab(text: string, { claims, budget }: Context): Tab {
  const rate = (rows: readonly Row[]): number => {
    const trial = { claims, budget: new Budget() };
    return rows.some((row) => isHeader(row, trial)) ? 2 * TOP_ROWS : rows.filter(isWide).length;
  };
  return splitText(text, bestDelimiter(text, TOP_ROWS, rate), budget);
}

function readParts(
  { tab, top, tables }: Parts,
  source: PackTable['source'],
  context: Context,
): Found[] {
  const { log } = context;
  for (const { line } of top) {
    log.leaveOut(placeOf(line, tab.name), 'It stands above the headings.');
  }
  const tooLong = (tab.tooLong ?? []).map((line) => ({
    line,
    reason: `A line is at most ${LIMITS.rowLength.toLocaleString('en-US')} characters.`,
  }));
  const found = tables.flatMap(({ header, rows }) => {
    if (header) log.header(placeOf(header.line, tab.name));
    return readTable({ tab, headings: header?.cells ?? [], rows, source }, context);
  });
  return [...found, ...tooLong];
}

/** The questions in a text's rows, or in every tab of a workbook. */
export function readTabs(
  tabs: readonly Tab[],
  source: PackTable['source'],
  context: Context,
): Found[] {
  const headed = tabs.map((tab) => cutAtHeaders(tab, context));
  const anyHeaded = headed.some(({ tables }) => tables.length > 0);
  return (anyHeaded ? headed : tabs.map(cutAtFirstWideRow)).flatMap((parts) => {
    const { tab, tables } = parts;
    if (tab.name === undefined || tables.length > 0) return readParts(parts, source, context);
    if (tab.hidden) context.log.leaveOutTab(tab, 'is hidden');
    else if (tab.rows.length > 0) context.log.leaveOutTab(tab, 'has no row that names its columns');
    return [];
  });
}

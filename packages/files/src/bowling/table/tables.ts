import { FRAMES, looksLikeSheet } from '@parlor/core/internal';
import type { Row, Tab } from '../../grid/grid.ts';
import { placeOf } from '../../reading/reading.ts';
import { isWords } from '../cell.ts';
import type { FoundGame, GamePlace } from '../found-game.ts';
import { type Caption, captionAbove, captionIn } from './captions.ts';
import {
  type Header,
  type HeaderContext,
  headerAt,
  isRowOfDates,
  startsLikeHeader,
  TOP_ROWS,
} from './header.ts';
import { mentionsHandicap } from './headings.ts';

/** A header and the rows below it. */
export interface ScoreTable {
  readonly tab: Tab;
  readonly header: Header;
  readonly rows: Row[];
  /** What the captions above each row say of it, by line. */
  readonly captions?: ReadonlyMap<number, Caption>;
  /**
   * Rows made from JSON's or YAML's objects each stand alone: none sums up others, or takes a name
   * from above.
   */
  readonly fromObjects?: boolean;
  /** For such a row, the scorer of each cell that was a list. */
  readonly lists?: Map<Row, readonly (FoundGame['score'] | undefined)[]>;
  /** For such a row, the place of its object. */
  readonly places?: Map<Row, GamePlace>;
}

export function placeOfRow({ places, tab }: ScoreTable, row: Row): GamePlace {
  return places?.get(row) ?? placeOf(row.line, tab.name);
}

/** A tab, cut at its headers. */
export interface Parts {
  /** The rows above the first header, which are all of them where there is none. */
  readonly top: Row[];
  readonly tables: ScoreTable[];
}

/** As in `150`, `X 7/` or `-8`. */
const STARTS_WITH_A_BALL = /^[\dx-]/i;
/**
 * A row of games can hold one word that is also a heading, as `Game 1` or a bowler called
 * `Player 2` is.
 */
const KNOWN_TO_INTERRUPT = 2;
/**
 * How many of a table's rows must fit below headings that we do not know, for them to count as a
 * header.
 */
const FITTING_SHARE = 0.8;

const MOST_GAME_CELLS = 32;
/** As in `10 / 8 / 1`. */
const LONGEST_FRAME = 12;

export const hasFigures = ({ cells }: Row): boolean =>
  cells.some((cell) => STARTS_WITH_A_BALL.test(cell) && !isWords(cell));

/** Whether a row holds a whole game, in one cell or spread over those after its labels. */
export function holdsSheet({ cells }: Row): boolean {
  const last = cells.slice(-MOST_GAME_CELLS);
  if (last.some(looksLikeSheet)) return true;
  const spread = last.slice(
    last.findLastIndex((cell) => cell.length > LONGEST_FRAME || isWords(cell)) + 1,
  );
  return spread.length >= FRAMES && looksLikeSheet(spread.join());
}

export function repeatsHeader({ cells }: Row, { headings }: Header): boolean {
  return (
    cells.length === headings.length && cells.every((cell, column) => cell === headings[column])
  );
}

/** Whether a header that is printed again stands under other labels, and so heads another table. */
function hasNewGroups({ groups }: Header, above: Row | undefined): boolean {
  if (!above) return false;
  if (isRowOfDates(above)) return true;
  return above.cells.length === 1 && mentionsHandicap(groups[0] ?? '');
}

/**
 * Where no heading is known, a row of words counts as a header if it is just above games of its own
 * width.
 */
function tableUnderUnknownHeader(tab: Tab, context: HeaderContext): Parts | undefined {
  const firstGame = tab.rows
    .slice(0, TOP_ROWS)
    .findIndex((row) => hasFigures(row) && !captionIn(row));
  const row = tab.rows[firstGame - 1];
  const header = row && headerAt(row, undefined, context);
  if (!header) return undefined;
  const rows = tab.rows.slice(firstGame);
  const fitting = rows.filter(
    ({ cells }) => cells.length > 1 && cells.length <= header.headings.length,
  );
  if (fitting.length < FITTING_SHARE * rows.length) return undefined;
  return { top: tab.rows.slice(0, firstGame - 1), tables: [{ tab, header, rows }] };
}

/** Gathers a tab's tables as its rows go by. */
class TableCutter {
  readonly top: Row[] = [];
  readonly tables: ScoreTable[] = [];
  private readonly tab: Tab;
  private readonly context: HeaderContext;
  /** The rows of the last table, or those at the top. */
  private rows: Row[] = this.top;
  private headerRows: Row[] = [];
  /**
   * Whether games have come since the last header. Until they do, a better header may take its
   * place.
   */
  private inGames = false;

  constructor(tab: Tab, context: HeaderContext) {
    this.tab = tab;
    this.context = context;
  }

  add(row: Row, above: Row | undefined): void {
    const header = this.newHeader(row, above);
    if (header) {
      this.startTable(header, row);
      return;
    }
    this.rows.push(row);
    // Above the first header, a title may hold a number too.
    this.inGames ||=
      this.tables.length > 0 ? hasFigures(row) : this.rows.length > TOP_ROWS || holdsSheet(row);
  }

  private newHeader(row: Row, above: Row | undefined): Header | undefined {
    const current = this.tables.at(-1)?.header;
    if (current && repeatsHeader(row, current) && !hasNewGroups(current, above)) return undefined;
    const farDown = this.inGames || this.rows.length > TOP_ROWS;
    if (farDown && !startsLikeHeader(row, this.context)) return undefined;
    const labels = above && captionAbove(row, above) ? undefined : above;
    const header = headerAt(row, labels, this.context);
    if (header && captionIn(row)) return undefined;
    const least = this.inGames ? KNOWN_TO_INTERRUPT : Math.max(1, current?.known ?? 0);
    return header && header.known >= least ? header : undefined;
  }

  private startTable(header: Header, row: Row): void {
    const beaten = this.inGames ? undefined : this.tables.pop();
    const before = this.tables.at(-1)?.rows ?? this.top;
    if (beaten) before.push(...this.headerRows, ...beaten.rows);
    // The upper row of a header of two was not known for one when it went by.
    const upper = header.lines.length > 1 ? before.splice(-1) : [];
    this.headerRows = [...upper, row];
    this.rows = [];
    this.inGames = false;
    this.tables.push({ tab: this.tab, header, rows: this.rows });
  }
}

export function findTables(tab: Tab, context: HeaderContext): Parts {
  const cutter = new TableCutter(tab, context);
  let above: Row | undefined;
  for (const row of tab.rows) {
    cutter.add(row, above);
    above = row;
  }
  const { top, tables } = cutter;
  if (tables.length > 0) return { top, tables };
  return tableUnderUnknownHeader(tab, context) ?? { top, tables };
}

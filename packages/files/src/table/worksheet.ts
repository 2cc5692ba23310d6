import { serialDate } from './dates.ts';
import { FileRefusal } from './refusal.ts';
import { LONGEST_ROW, type Row, Rows } from './row.ts';
import { type Attributes, walk } from './xml.ts';

export type NumberStyle = 'date' | 'percent' | 'plain';

/** What a workbook's sheets share. */
export interface Book {
  readonly strings: readonly string[];
  /** For each style, how it shows a number. */
  readonly styles: readonly NumberStyle[];
  readonly from1904: boolean;
}

const DAYS_FROM_1900_TO_1904 = 1462;
const LAST_COLUMN = 16_383;
const EXACT_DIGITS = 15;
const MOST_EXACT = 10 ** EXACT_DIGITS;

function columnOf(reference: string): number {
  const letters = /^[A-Z]{0,4}/.exec(reference)?.[0] ?? '';
  return [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

function shown(value: string, { t: type = 'n', s: style }: Attributes, book: Book): string {
  if (type === 's') return book.strings[Number(value)] ?? '';
  if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
  const number = Number(value);
  if (type !== 'n' || !Number.isFinite(number)) return value;
  // Whichever digits were stored, those past the fifteenth are not the ones that were typed.
  if (Math.abs(number) >= MOST_EXACT) return number.toExponential().toUpperCase();
  const shownAs = book.styles[Number(style ?? 0)];
  if (shownAs === 'percent') return `${Number((number * 100).toPrecision(EXACT_DIGITS))}%`;
  if (shownAs !== 'date') return String(number);
  return serialDate(number + (book.from1904 ? DAYS_FROM_1900_TO_1904 : 0)) ?? value;
}

/** A sheet's rows, with dates as YYYY-MM-DD and formulas as their saved results. */
export function worksheetRows(xml: string, book: Book): Row[] {
  const rows = new Rows();
  let line = 0;
  let cells: string[] = [];
  let cell: Attributes = {};
  let column = -1;
  let value = '';
  let phonetic = false;
  walk(xml, {
    open(name, attributes) {
      if (name === 'rPh') phonetic = true;
      if (name === 'row') [line, cells, column] = [Number(attributes().r) || line + 1, [], -1];
      if (name !== 'c') return;
      cell = attributes();
      column = cell.r ? columnOf(cell.r) : column + 1;
      value = '';
      if (column < 0 || column > LAST_COLUMN) throw new FileRefusal('bad-file', `Row ${line} is damaged.`);
    },
    close(name, text) {
      if (name === 'rPh') phonetic = false;
      else if (name === 'v' || (name === 't' && !phonetic)) value += text;
      else if (name === 'row') rows.add(line, cells);
      else if (name === 'c' && value) {
        const content = shown(value, cell, book).slice(0, LONGEST_ROW).trim();
        if (content) cells[column] = content;
      }
    },
  });
  return rows.all;
}

import { type BowlingRules, LIMITS, ok, scoreSheet } from '@parlor/core/internal';
import { badSheet, type Score } from './entry.ts';

const PERFECT_GAME = 300;
const PINS = 10;
const MONTH = '(jan|feb|m[aä]r|mrz|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]*\\.?';
const DATE = new RegExp(
  `^(\\d{1,2}[-/. ]+${MONTH}([-/ ]\\d+)?|${MONTH}[-/ ]\\d+|\\d{1,2}([/.])\\d{1,2}\\5(19|20)?\\d\\d|\\d{1,2}-\\d{1,2}-(19|20)\\d\\d|(18|19|20)\\d\\d[-/]\\d\\d[-/]\\d\\d)([T ]\\d+:\\d\\d.*)?$`,
  'i',
);
const ROUNDED = /^-?(\d([.,]\d+)?e\+?\d+|[1-9]\d{14}0+)$/i;
const NOTHING = /^(n\/?a|#n\/a|nan|null|none|_)$/i;

/** A cell without what spreadsheets and data tools add: `="9-"`, `7.0`, and `NA` for an empty one. */
export function plain(cell = ''): string {
  if (cell.length > LIMITS.sheetLength) return cell;
  if (NOTHING.test(cell)) return '';
  const narrow = cell.replace(/[！-～]/g, (wide) => wide.normalize('NFKC'));
  if (/^\d(\.\d+)?e\+?0?[0-2]$/i.test(narrow) && Number(narrow) <= PINS) return String(Number(narrow));
  return narrow.replace(/^="(.*)"$/, '$1').replace(/^(\d+)\.0+$/, '$1');
}

/** Refuses a cell that a spreadsheet rewrote, since what was typed is lost. */
export function mangled(cell: string, frame?: number): Score | undefined {
  if (cell.length > LIMITS.nameLength) return undefined;
  const kind = DATE.test(cell) ? 'a date' : ROUNDED.test(cell) ? 'a rounded number' : undefined;
  const fix = 'Format the column as text and type it again, with spaces between frames.';
  return kind && badSheet(`A spreadsheet turned this into ${kind}, ${cell}. ${fix}`, frame);
}

/** Scores a cell that holds a whole game: its sheet, or its total. */
export function scoreCell(cell: string, rules: BowlingRules): Score {
  const text = plain(cell);
  if (!/^\d{1,5}$/.test(text)) return mangled(text) ?? scoreSheet(text, rules);
  if (Number(text) <= PERFECT_GAME) return ok(Number(text));
  return badSheet(`${text} is more than a game's total can be. If it is a sheet, put spaces between its frames.`);
}

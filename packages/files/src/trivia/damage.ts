import { quoted } from './draft.ts';

const MONTH = '(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)';
/** How a spreadsheet shows 3/4 or 1-2 once it has taken them for dates. */
const SHORT_DATE = new RegExp(`^(\\d\\d?-${MONTH}|${MONTH}-\\d\\d)$`, 'i');
const STORED_DATE = /^\d{4}-\d\d-\d\d$/;
const ROUNDED = /^-?\d([.,]\d+)?E\+\d{2,3}$/;
const ERROR = /^#(NAME\?|VALUE!|REF!|DIV\/0!|NUM!|N\/A|#{4,})$/;

/** Why a cell no longer holds what was typed. A workbook keeps a date as a number, so its wording is lost. */
export function damageOf(cell: string, inWorkbook: boolean): string | undefined {
  const mend = 'Format the cell as text and type it again';
  if (SHORT_DATE.test(cell) || (inWorkbook && STORED_DATE.test(cell))) {
    return `${quoted(cell)} looks like a cell that a spreadsheet turned into a date. ${mend}, with any month in full.`;
  }
  if (ROUNDED.test(cell)) return `${quoted(cell)} is a number that a spreadsheet rounded. ${mend}.`;
  return ERROR.test(cell) ? `${quoted(cell)} is a spreadsheet's error. ${mend}.` : undefined;
}

export type DateReading = { readonly date: string } | { readonly dateError: string };

/** A date's readings as YYYY-MM-DD, which differ only where day and month can change places. */
interface Readings {
  readonly dayFirst: string | undefined;
  readonly monthFirst: string | undefined;
}

const DAY_MS = 86_400_000;
const SERIAL_OF_1970 = 25_569;
const LONGEST_DATE = 60;
const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*[., ]+/;
const TIME = /(t|,? +)\d{1,2}:\d\d.*$/;

/** The day that a spreadsheet stores as this number. */
export function serialDate(serial: number): string | undefined {
  const moment = new Date((Math.floor(serial) - SERIAL_OF_1970) * DAY_MS);
  return Number.isNaN(moment.getTime()) ? undefined : moment.toISOString().slice(0, 10);
}

function calendarDate(year: string, month: number, day: number): string | undefined {
  if (!/^((19|20)?\d\d)$/.test(year)) return undefined;
  const century = year.length === 4 ? 0 : Number(year) < 70 ? 2000 : 1900;
  const moment = new Date(Date.UTC(century + Number(year), month - 1, day));
  const real = moment.getUTCMonth() === month - 1 && moment.getUTCDate() === day;
  return real ? moment.toISOString().slice(0, 10) : undefined;
}

const certain = (date: string | undefined): Readings => ({ dayFirst: date, monthFirst: date });

function readingsOf(cell: string): Readings {
  if (cell.length > LONGEST_DATE) return certain(undefined);
  const text = cell.normalize('NFKC').toLowerCase().replace(WEEKDAY, '').replace(TIME, '');
  if (/^[2-6]\d{4}([.,]\d+)?$/.test(text)) return certain(serialDate(Number.parseInt(text, 10)));
  if (/^1\d{9}(\d{3})?$/.test(text)) return certain(serialDate(Number(text.padEnd(13, '0')) / DAY_MS + SERIAL_OF_1970));
  const plain = text.replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3').replace(/(?<=\d)(st|nd|rd|th)\b/, '');
  const parts = plain.split(/[-–−/.,\s]+/).filter(Boolean);
  const [first = '', second = '', third = ''] = parts;
  if (parts.length !== 3) return certain(undefined);
  const named = (part: string): number => MONTHS.indexOf(part.slice(0, 3)) + 1;
  if (/^\d{4}$/.test(first)) return certain(calendarDate(first, named(second) || Number(second), Number(third)));
  if (named(first)) return certain(calendarDate(third, named(first), Number(second)));
  if (named(second)) return certain(calendarDate(third, named(second), Number(first)));
  return {
    dayFirst: calendarDate(third, Number(second), Number(first)),
    monthFirst: calendarDate(third, Number(first), Number(second)),
  };
}

export function isDate(cell: string): boolean {
  const { dayFirst, monthFirst } = readingsOf(cell);
  return (dayFirst ?? monthFirst) !== undefined;
}

/** Reads a column's dates in the one order of day and month that all of them allow. */
export function dateReader(column: Iterable<string>): (cell: string) => DateReading {
  const all = new Map([...new Set(column)].map((cell) => [cell, readingsOf(cell)]));
  const dayLeads = [...all.values()].some(({ dayFirst, monthFirst }) => dayFirst && !monthFirst);
  const monthLeads = [...all.values()].some(({ dayFirst, monthFirst }) => monthFirst && !dayFirst);
  return (cell) => {
    const { dayFirst, monthFirst } = all.get(cell) ?? readingsOf(cell);
    const date = dayFirst ?? monthFirst;
    if (!date) return { dateError: `"${cell.slice(0, LONGEST_DATE)}" is not a date. Write it as YYYY-MM-DD.` };
    if (!monthFirst || date === monthFirst) return { date };
    if (dayLeads !== monthLeads) return { date: dayLeads ? date : monthFirst };
    return { dateError: `${cell} could be ${monthFirst} or ${date}. Write dates as YYYY-MM-DD.` };
  };
}

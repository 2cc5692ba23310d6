import Papa from 'papaparse';
import { LONGEST_ROW, MOST_ROWS, type Row, Rows, tooManyRows } from './row.ts';
import { lineCounter } from './text.ts';

export interface Line {
  readonly line: number;
  readonly text: string;
}

const DELIMITERS = ['\t', ';', ','];
const DECLARED = /^"?sep=(.)"?$/i;
/** A quote that stays open for longer is a slip, and must not swallow the rows below it. */
const MOST_LINES_IN_A_CELL = 8;

/** The lines that hold more than spaces and separators. */
export function filledLines(text: string): Line[] {
  const lineAt = lineCounter(text);
  const lines: Line[] = [];
  const content = /[^\s,;"][^\r\n]*/g;
  for (let found = content.exec(text); found; found = content.exec(text)) {
    if (lines.length === MOST_ROWS) throw tooManyRows();
    let start = found.index;
    while (start > 0 && text[start - 1] !== '\n' && text[start - 1] !== '\r') start--;
    lines.push({ line: lineAt(start), text: text.slice(start, content.lastIndex) });
  }
  return lines;
}

function parse(text: string, delimiter: string): string[] | 'open' {
  if (text.length > LONGEST_ROW) return [text.slice(0, LONGEST_ROW).replaceAll(/\s/g, '�')];
  if (!text.includes('"')) return text.split(delimiter);
  // A quote opens a cell only where no space comes before it.
  const tight = text.trimEnd().replace(/("[^"]*")| +("[^"]*")?/g, (all, _, quoted?: string) => quoted ?? all);
  const { data, errors } = Papa.parse<string[]>(text.includes(`${delimiter} "`) ? tight : text.trimEnd(), {
    delimiter,
    newline: '\n',
  });
  if (errors.length === 0) return data[0] ?? [];
  return errors.some(({ code }) => code === 'InvalidQuotes') ? text.split(delimiter) : 'open';
}

/** The cells of the record that starts at a line, and how many lines it takes. */
function recordAt(lines: readonly Line[], index: number, delimiter: string): [string[], number] {
  const first = lines[index]?.text ?? '';
  const alone = parse(first, delimiter);
  if (alone !== 'open') return [alone, 1];
  let text = first;
  for (const [more, next] of lines.slice(index + 1, index + MOST_LINES_IN_A_CELL).entries()) {
    text += `\n${next.text}`;
    if (text.length > LONGEST_ROW) break;
    if (!next.text.replaceAll('""', '').includes('"')) continue;
    const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
    if (errors.length === 0 && data.length === 1 && data[0]) return [data[0], more + 2];
    break;
  }
  return [first.split(delimiter), 1];
}

/** Cuts lines into cells as CSV does. With no delimiter given, each line has its own. */
export function splitRows(lines: readonly Line[], delimiter?: string): Row[] {
  const rows = new Rows();
  for (let index = 0, next = lines[0]; next; next = lines[index]) {
    const [cells, taken] = recordAt(lines, index, delimiter ?? delimiterOf(next.text));
    if (!DECLARED.test(next.text)) rows.add(next.line, cells);
    index += taken;
  }
  return rows.all;
}

function delimiterOf(text: string): string {
  const unquoted = text.slice(0, LONGEST_ROW).replace(/"[^"]*"/g, '');
  return DELIMITERS.find((delimiter) => unquoted.includes(delimiter)) ?? ',';
}

/** The delimiters worth trying: Excel's `sep=` line settles it. */
export function delimitersFor(lines: readonly Line[]): string[] {
  const declared = DECLARED.exec(lines[0]?.text ?? '')?.[1];
  return declared ? [declared] : [...DELIMITERS, '|'];
}

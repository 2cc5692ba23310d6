import { FileRefusal } from './refusal.ts';
import { LONGEST_ROW, type Row } from './row.ts';
import { type NumberStyle, worksheetRows } from './worksheet.ts';
import { walk } from './xml.ts';
import { unzipText } from './zip.ts';

const PARTS = /^xl\/(workbook\.xml|_rels\/workbook\.xml\.rels|sharedstrings\.xml|styles\.xml|worksheets\/[^/]+\.xml)$/;
const BUILT_IN_DATE_FORMAT = /^(1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8])$/;
const BUILT_IN_PERCENT_FORMAT = /^(9|10)$/;
const LONGEST_FORMAT = 255;

function sharedStrings(xml: string | undefined): string[] {
  const strings: string[] = [];
  let current = '';
  let phonetic = false;
  walk(xml, {
    open(name) {
      if (name === 'si') current = '';
      if (name === 'rPh') phonetic = true;
    },
    close(name, text) {
      if (name === 'rPh') phonetic = false;
      if (name === 't' && !phonetic) current += text;
      if (name === 'si') strings.push(current.slice(0, LONGEST_ROW).replaceAll('_x000D_', '').trim());
    },
  });
  return strings;
}

function customStyle(code: string): NumberStyle {
  if (/[dmyh]/i.test(code)) return 'date';
  return code.includes('%') ? 'percent' : 'plain';
}

function builtInStyle(id: string): NumberStyle {
  if (BUILT_IN_DATE_FORMAT.test(id)) return 'date';
  return BUILT_IN_PERCENT_FORMAT.test(id) ? 'percent' : 'plain';
}

function numberStyles(xml: string | undefined): NumberStyle[] {
  const custom = new Map<string, NumberStyle>();
  const styles: NumberStyle[] = [];
  let ofCells = false;
  walk(xml, {
    open(name, attributes) {
      if (name === 'cellXfs') ofCells = true;
      if (name !== 'numFmt' && !(name === 'xf' && ofCells)) return;
      const { numFmtId = '0', formatCode = '' } = attributes();
      const code = formatCode.slice(0, LONGEST_FORMAT).replace(/&quot;.*?&quot;|".*?"|\[.*?\]|\\.|&\w+;/g, '');
      if (name === 'numFmt') custom.set(numFmtId, customStyle(code));
      else styles.push(custom.get(numFmtId) ?? builtInStyle(numFmtId));
    },
    close(name) {
      if (name === 'cellXfs') ofCells = false;
    },
  });
  return styles;
}

/** The rows of each visible sheet of an XLSX file, in the order of its tabs, read only when asked for. */
export function* workbookSheets(bytes: Uint8Array): Generator<Row[]> {
  const parts = unzipText(bytes, PARTS);
  if (!parts.has('xl/workbook.xml')) {
    throw new FileRefusal('bad-file', 'The file is an archive, but no XLSX workbook. Save it as XLSX or CSV.');
  }
  const paths = new Map<string | undefined, string>();
  walk(parts.get('xl/_rels/workbook.xml.rels'), {
    open(_, attributes) {
      const { Id, Target } = attributes();
      if (Target) paths.set(Id, Target.toLowerCase().replace(/^(\/?xl\/)?/, 'xl/'));
    },
  });
  const tabs = new Set<string>();
  let from1904 = false;
  walk(parts.get('xl/workbook.xml'), {
    open(name, attributes) {
      if (name === 'workbookPr') from1904 = /^(1|true)$/.test(attributes().date1904 ?? '');
      if (name !== 'sheet' || (attributes().state ?? 'visible') !== 'visible') return;
      const id = Object.entries(attributes()).find(([key]) => key.endsWith(':id'))?.[1];
      tabs.add(paths.get(id) ?? '');
    },
  });
  const strings = sharedStrings(parts.get('xl/sharedstrings.xml'));
  const book = { strings, styles: numberStyles(parts.get('xl/styles.xml')), from1904 };
  for (const path of tabs) yield worksheetRows(parts.get(path) ?? '', book);
}

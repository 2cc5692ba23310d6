import { strToU8, zipSync } from 'fflate';
import { columnLetters } from '../grid/grid.ts';

/** `serial` is a number in a style, which is a date's unless `style` names another. */
type Cell = string | number | { readonly serial: number; readonly style?: number };

/** A tab's rows as XML, or those with more about the tab. */
type Tab =
  | string
  | {
      readonly rows: string;
      readonly name?: string;
      readonly hidden?: boolean;
      readonly merged?: readonly string[];
    };

function cellXml(cell: Cell, reference: string): string {
  if (typeof cell === 'object') {
    return `<c r="${reference}" s="${cell.style ?? 1}"><v>${cell.serial}</v></c>`;
  }
  if (typeof cell === 'number') return `<c r="${reference}"><v>${cell}</v></c>`;
  return (
    cell && `<c r="${reference}" t="inlineStr"><is><t>${cell.replaceAll('&', '&amp;')}</t></is></c>`
  );
}

export function sheetXml(rows: readonly (readonly Cell[])[]): string {
  const cells = (row: readonly Cell[], line: number) =>
    row.map((cell, column) => cellXml(cell, columnLetters(column) + line)).join('');
  return rows.map((row, index) => `<row r="${index + 1}">${cells(row, index + 1)}</row>`).join('');
}

/** Styles 1, 2 and so on, with these number formats. */
export function stylesXml(codes: readonly string[]): string {
  const formats = codes.map(
    (code, at) => `<numFmt numFmtId="${164 + at}" formatCode="${code.replaceAll('"', '&quot;')}"/>`,
  );
  const styles = codes.map((_, at) => `<xf numFmtId="${164 + at}"/>`);
  return `<styleSheet><numFmts>${formats.join('')}</numFmts><cellXfs><xf numFmtId="0"/>${styles.join('')}</cellXfs></styleSheet>`;
}

/** The parts of an XLSX file with these tabs, by path. */
export function workbookParts(
  given: readonly Tab[],
  extra: Record<string, string> = {},
): Record<string, string> {
  const tabs = given.map((tab, index) => ({
    id: index + 1,
    name: `S${index + 1}`,
    hidden: false,
    merged: [] as readonly string[],
    ...(typeof tab === 'string' ? { rows: tab } : tab),
  }));
  const main = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
  const links = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const listed = tabs.map(
    ({ id, name, hidden }) =>
      `<sheet name="${name}" sheetId="${id}"${hidden ? ' state="hidden"' : ''} r:id="r${id}"/>`,
  );
  const linked = tabs.map(
    ({ id }) =>
      `<Relationship Id="r${id}" Type="${links}/worksheet" Target="worksheets/sheet${id}.xml"/>`,
  );
  const worksheets = tabs.map(({ id, rows, merged }) => [
    `xl/worksheets/sheet${id}.xml`,
    `<worksheet ${main}><sheetData>${rows}</sheetData><mergeCells>${merged.map((range) => `<mergeCell ref="${range}"/>`).join('')}</mergeCells></worksheet>`,
  ]);
  return {
    'xl/workbook.xml': `<workbook ${main} xmlns:r="${links}"><sheets>${listed.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${linked.join('')}</Relationships>`,
    'xl/styles.xml': `<styleSheet ${main}><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>`,
    ...Object.fromEntries(worksheets),
    ...extra,
  };
}

export function zipped(parts: Record<string, string>, level: 0 | 1 | 6 = 1): Uint8Array {
  const files = Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]);
  return zipSync(Object.fromEntries(files), { level, mtime: '2026-01-01' });
}

/** An XLSX file with these tabs, and any other parts. */
export const workbook = (tabs: readonly Tab[], extra: Record<string, string> = {}): Uint8Array =>
  zipped(workbookParts(tabs, extra));

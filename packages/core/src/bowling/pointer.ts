/** Characters shown on each side of the fault: few enough that a phone does not wrap the line. */
const BEFORE = 24;
const AFTER = 6;

/** Two lines for a fixed-width font: the sheet around a position, and a caret under it. */
export function pointAt(sheet: string, position: number): string {
  const line = sheet.replace(/[\s\p{Cc}\p{Cf}]/gu, ' ');
  const start = position > BEFORE ? position - BEFORE + 1 : 0;
  const end = Math.max(position + AFTER, start + BEFORE + AFTER);
  const before = (start > 0 ? '…' : '') + line.slice(start, position);
  const after = line.slice(position, end) + (end < line.length ? '…' : '');
  return `${before}${after}\n${' '.repeat(before.length)}^`.replace(/\p{Cs}/gu, '�');
}

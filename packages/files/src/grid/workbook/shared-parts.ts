import { LIMITS } from '@parlor/core/internal';
import { decodeXML } from 'entities/decode';
import type { Budget } from '../budget.ts';
import { builtInFormat, customFormat, type NumberFormat } from './numbers.ts';
import { copyOf, type Visitor } from './xml.ts';

/** Reading a format or a relationship takes about as long as this many tags. */
export const TAGS_PER_DEFINITION = 10;
/** A character that XML cannot hold, as in `_x000D_`. */
const ESCAPED = /_x(?<code>[\dA-F]{4})_/g;

/** A cell's text as it was typed, and no longer than a row may be. */
export function cellText(stored: string): string {
  const text = stored.slice(0, LIMITS.rowLength);
  const typed = text.includes('_x')
    ? text.replace(ESCAPED, (_, code) => String.fromCharCode(Number(`0x${code}`)))
    : text;
  return copyOf(typed.trim());
}

/** Joins the runs of a rich text, without the phonetic guides that Japanese text may carry. */
export class RichText {
  private text = '';
  private phonetic = false;

  open(name: string): void {
    if (name === 'rPh') this.phonetic = true;
  }

  close(name: string, text: string): void {
    if (name === 'rPh') this.phonetic = false;
    if (name === 't' && !this.phonetic && this.text.length < LIMITS.rowLength) this.text += text;
  }

  /** The text so far. The next starts afresh. */
  take(): string {
    const { text } = this;
    this.text = '';
    return text && cellText(text);
  }
}

/** Fills `strings` with the texts that cells refer to by number. */
export function sharedStringsVisitor(strings: string[], budget: Budget): Visitor {
  const richText = new RichText();
  return {
    open: (name) => richText.open(name),
    close(name, text) {
      richText.close(name, text);
      if (name !== 'si') return;
      const string = richText.take();
      budget.charge('cells');
      budget.chargeText(string);
      strings.push(string);
    },
  };
}

/** Fills `formats` with the number format of each style that cells refer to by number. */
export function stylesVisitor(formats: NumberFormat[], budget: Budget): Visitor {
  const known = new Map<string, NumberFormat>();
  let inCellStyles = false;
  return {
    open(name, attributes) {
      if (name === 'cellXfs') inCellStyles = true;
      const isCellStyle = name === 'xf' && inCellStyles;
      if (name !== 'numFmt' && !isCellStyle) return;

      const { numFmtId = '0', formatCode = '' } = attributes();
      budget.charge('tags', TAGS_PER_DEFINITION + formatCode.length);
      const format = isCellStyle
        ? (known.get(numFmtId) ?? builtInFormat(numFmtId))
        : customFormat(copyOf(decodeXML(formatCode)));
      known.set(copyOf(numFmtId), format);
      if (isCellStyle) formats.push(format);
    },
    close(name) {
      if (name === 'cellXfs') inCellStyles = false;
    },
  };
}

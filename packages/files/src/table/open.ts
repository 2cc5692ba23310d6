import { LIMITS } from '@parlor/core/internal';
import { FileRefusal } from './refusal.ts';
import type { Row } from './row.ts';
import { decodeText } from './text.ts';
import { workbookSheets } from './workbook.ts';

export type Contents = { readonly text: string } | { readonly sheets: Iterable<Row[]> };

const OTHER_KINDS: readonly (readonly [RegExp, string])[] = [
  [/^ÐÏ.à/s, 'an old .xls workbook, or one with a password'],
  [/^%PDF/, 'a PDF'],
  [/^(\x89PNG|ÿØÿ|GIF8[79]a|RIFF....WEBP|....ftyp)/s, 'a picture'],
  [/^(\{\\rtf|<\?xml|<!doctype|<html)/i, 'a formatted document'],
];

/** Tells a file's kind from its bytes, since names mislead. Throws a FileRefusal: call it inside `attempt`. */
export function openFile(bytes: Uint8Array): Contents {
  if (bytes.length > LIMITS.fileBytes) {
    throw new FileRefusal('too-big', `A file is at most ${LIMITS.fileBytes / 2 ** 20} MB. Split it into several.`);
  }
  const start = String.fromCharCode(...bytes.subarray(0, 16));
  if (/^PK[^\P{Cc}\s]/u.test(start)) return { sheets: workbookSheets(bytes) };
  const kind = OTHER_KINDS.find(([signature]) => signature.test(start))?.[1];
  if (kind) throw new FileRefusal('bad-file', `The file is ${kind}. Send CSV, XLSX, JSON or plain text.`);
  const text = decodeText(bytes);
  if (!/\S/.test(text)) throw new FileRefusal('bad-file', 'The file is empty.');
  return { text };
}

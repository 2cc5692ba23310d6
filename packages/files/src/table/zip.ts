import { LIMITS } from '@parlor/core/internal';
import { Unzip, UnzipInflate } from 'fflate';
import { FileRefusal } from './refusal.ts';

/** Deflate packs a thousand to one at most, so one step overshoots the limit by 4 MB at most. */
const STEP = 4096;
const MOST_PARTS = 2000;

/** The text of the wanted parts of a zip, by lower-case name. Sizes are counted, as a zip can lie about them. */
export function unzipText(bytes: Uint8Array, wanted: RegExp): Map<string, string> {
  const parts = new Map<string, string>();
  let unpacked = 0;
  let seen = 0;
  let unfinished = 0;
  let failure: Error | undefined;
  const tooBig = new FileRefusal(
    'too-big',
    `A workbook unpacks to at most ${LIMITS.unpackedBytes / 2 ** 20} MB. Remove other sheets, or save it as CSV.`,
  );
  const zip = new Unzip((part) => {
    const name = part.name.replaceAll('\\', '/').toLowerCase();
    if (++seen > MOST_PARTS) failure ??= tooBig;
    if (failure || !wanted.test(name)) return;
    const decoder = new TextDecoder();
    unfinished++;
    part.ondata = (error, chunk, last) => {
      failure ??= error ?? undefined;
      if (failure) return;
      unpacked += chunk.length;
      if (unpacked > LIMITS.unpackedBytes) failure = tooBig;
      else parts.set(name, (parts.get(name) ?? '') + decoder.decode(chunk, { stream: !last }));
      if (last) unfinished--;
    };
    part.start();
  });
  zip.register(UnzipInflate);
  for (let at = 0; at < bytes.length && !failure; at += STEP) {
    zip.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
  }
  if (failure) throw failure;
  if (unfinished > 0) throw new FileRefusal('bad-file', 'The workbook is cut short. Save it again.');
  return parts;
}

import { Unzip, UnzipInflate } from 'fflate';
import { type Budget, tooMuch } from '../budget.ts';
import { damaged, FileRefusal } from '../refusal.ts';
import { type Visitor, XmlStream } from './xml.ts';

/** Deflate packs a thousand to one at most, so one step unpacks to 4 MB at most. */
const STEP = 4096;
const MOST_PARTS = 2000;

/**
 * Streams XML parts of a zip to their visitors, which are keyed by lower-case path, and gives the
 * paths that it found. Sizes are counted as they unpack, since a zip can lie about them.
 */
export function visitParts(
  bytes: Uint8Array,
  visitors: ReadonlyMap<string, Visitor>,
  budget: Budget,
): Set<string> {
  const started = new Set<string>();
  const finished = new Set<string>();
  let parts = 0;
  const zip = new Unzip((part) => {
    parts++;
    if (parts > MOST_PARTS) throw tooMuch('unpackedBytes');
    const path = part.name.replaceAll('\\', '/').toLowerCase();
    const visitor = visitors.get(path);
    if (!visitor) return;
    if (started.has(path)) throw damaged();
    started.add(path);

    const xml = new XmlStream(visitor, budget);
    part.ondata = (error, chunk, last) => {
      if (error) throw error;
      budget.charge('unpackedBytes', chunk.length);
      xml.write(chunk);
      if (!last) return;
      xml.end();
      finished.add(path);
    };
    part.start();
  });
  zip.register(UnzipInflate);

  try {
    for (let at = 0; at < bytes.length; at += STEP) {
      zip.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
    }
  } catch (error) {
    // The library has no one way to fail on bytes that are no zip.
    throw error instanceof FileRefusal ? error : damaged();
  }
  if (finished.size < started.size) {
    throw new FileRefusal('bad-file', 'The workbook is cut short. Save it again.');
  }
  return finished;
}

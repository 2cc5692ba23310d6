import { promisify } from 'node:util';
import { gzip } from 'node:zlib';

/** Discord takes 10 MB in a message. */
const LARGEST_PLAIN = 4 * 2 ** 20;

/** A file to attach, gzipped if it is large. */
export async function packed(
  name: string,
  bytes: Uint8Array,
): Promise<{ name: string; bytes: Uint8Array }> {
  return bytes.length > LARGEST_PLAIN
    ? { name: `${name}.gz`, bytes: await promisify(gzip)(bytes) }
    : { name, bytes };
}

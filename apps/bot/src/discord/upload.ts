/** Discord takes 10 MB in a message. */
const LARGEST_PLAIN = 4 * 2 ** 20;

/** A file to attach, gzipped if it is large. */
export async function packed(
  name: string,
  bytes: Uint8Array<ArrayBuffer>,
): Promise<{ name: string; bytes: Uint8Array }> {
  if (bytes.length <= LARGEST_PLAIN) return { name, bytes };
  const gzipped = new Blob([bytes]).stream().pipeThrough(new CompressionStream('gzip'));
  return { name: `${name}.gz`, bytes: new Uint8Array(await new Response(gzipped).arrayBuffer()) };
}

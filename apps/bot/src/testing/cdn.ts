/**
 * Stands in for Discord's CDN, whose links are signed and expire, and which forgets a file that
 * leaves its message.
 */
export function createCdn(newId) {
  // Held weakly, or a long benchmark would keep every picture that it was ever sent.
  const files = new Map();
  let signature = 0;
  return {
    store(name, bytes, description) {
      const file = {
        id: newId(),
        name: name.replaceAll(' ', '_').replace(/[^\w.-]/g, ''),
        bytes,
        description,
      };
      files.set(file.id, new WeakRef(file));
      return file;
    },
    remove: ({ id }) => files.delete(id),
    /** Every payload that Discord sends has links that are valid then. */
    describe({ id, name, bytes, description }, origin) {
      const url = `${origin}/attachments/${id}?hm=${signature}`;
      return { id, filename: name, description, size: bytes.length, url, proxy_url: url };
    },
    expireLinks() {
      signature++;
    },
    serve({ pathname, searchParams }) {
      const file = files.get(pathname.split('/').at(-1))?.deref();
      const isValid = searchParams.get('hm') === String(signature);
      return file && isValid
        ? [200, file.bytes]
        : [404, { message: 'This content is no longer available.' }];
    },
  };
}

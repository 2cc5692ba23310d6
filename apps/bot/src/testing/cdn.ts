import type { StoredFile } from './shapes.ts';

export type Cdn = ReturnType<typeof createCdn>;

/**
 * Stands in for Discord's CDN, whose links are signed and expire, and which forgets a file that
 * leaves its message.
 */
export function createCdn(newId: () => string) {
  // Held weakly, or a long benchmark would keep every picture that it was ever sent.
  const files = new Map<string, WeakRef<StoredFile>>();
  let signature = 0;
  return {
    store(name: string, bytes: Buffer, description?: string): StoredFile {
      const file = {
        id: newId(),
        name: name.replaceAll(' ', '_').replace(/[^\w.-]/g, ''),
        bytes,
        description,
      };
      files.set(file.id, new WeakRef(file));
      return file;
    },
    remove: ({ id }: StoredFile) => files.delete(id),
    /** Every payload that Discord sends has links that are valid then. */
    describe({ id, name, bytes, description }: StoredFile, origin: string) {
      const url = `${origin}/attachments/${id}?hm=${signature}`;
      return { id, filename: name, description, size: bytes.length, url, proxy_url: url };
    },
    expireLinks() {
      signature++;
    },
    serve({ pathname, searchParams }: URL): [status: number, body: object] {
      const file = files.get(pathname.replace('/attachments/', ''))?.deref();
      const isValid = searchParams.get('hm') === String(signature);
      return file && isValid
        ? [200, file.bytes]
        : [404, { message: 'This content is no longer available.' }];
    },
  };
}

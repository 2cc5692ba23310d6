/** An upload that takes longer than this is not worth keeping its connection for. */
const LONGEST_WAIT_MS = 250;

/**
 * Reads away the body of a request that was answered without it. Otherwise workerd drops the
 * connection without notice, which fails this request or the next one that the caller sends on it.
 */
export async function discardUnreadBody({ body }: Request): Promise<void> {
  if (!body || body.locked) return;
  await new Promise<void>((resolve) => {
    const timer = setTimeout(resolve, LONGEST_WAIT_MS);
    const done = (): void => {
      clearTimeout(timer);
      resolve();
    };
    body.pipeTo(new WritableStream()).then(done, done);
  });
}

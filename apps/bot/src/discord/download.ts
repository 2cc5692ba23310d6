import { Declined } from './command.ts';
import type { Attached } from './options.ts';

const TIMEOUT_MS = 30_000;

export async function download(
  { url, size }: Attached,
  limit: number,
): Promise<Uint8Array<ArrayBuffer>> {
  if (size > limit) throw new Declined(`That file is too big: the limit is ${limit / 2 ** 20} MB.`);
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (!response.ok) throw new Error(response.statusText);
    return new Uint8Array(await response.arrayBuffer());
  } catch {
    throw new Declined('I could not fetch that file from Discord. Please attach it again.');
  }
}

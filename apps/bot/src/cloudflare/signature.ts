/** An older request may be one that somebody has recorded and sent again. */
const LONGEST_AGE_SECONDS = 300;

const KEY = /^[\da-f]{64}$/i;
const SIGNATURE = /^[\da-f]{128}$/i;

function bytesOf(hex: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
}

function isRecent(timestamp: string): boolean {
  const age = Date.now() / 1000 - Number(timestamp);
  return /^\d+$/.test(timestamp) && Math.abs(age) <= LONGEST_AGE_SECONDS;
}

/** Whether Discord signed this body, and did so in the last five minutes. */
export async function isFromDiscord(
  headers: Headers,
  body: Uint8Array<ArrayBuffer>,
  publicKey: string,
): Promise<boolean> {
  const signature = headers.get('X-Signature-Ed25519') ?? '';
  const timestamp = headers.get('X-Signature-Timestamp') ?? '';
  if (!KEY.test(publicKey) || !SIGNATURE.test(signature) || !isRecent(timestamp)) return false;

  const key = await crypto.subtle.importKey('raw', bytesOf(publicKey), 'Ed25519', false, [
    'verify',
  ]);
  const signed = await new Blob([timestamp, body]).arrayBuffer();
  return crypto.subtle.verify('Ed25519', key, bytesOf(signature), signed);
}

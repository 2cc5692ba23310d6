export function hex(bytes: Uint8Array): string {
  let digits = '';
  for (const byte of bytes) digits += byte.toString(16).padStart(2, '0');
  return digits;
}

/** 96 random bits: unguessable, and short enough for a Discord button to carry. */
export function newId(): string {
  return hex(crypto.getRandomValues(new Uint8Array(12)));
}

export function newSecret(): string {
  return hex(crypto.getRandomValues(new Uint8Array(32)));
}

export async function sha256(data: string | Uint8Array<ArrayBuffer>): Promise<string> {
  const bytes = typeof data === 'string' ? new TextEncoder().encode(data) : data;
  return hex(new Uint8Array(await crypto.subtle.digest('SHA-256', bytes)));
}

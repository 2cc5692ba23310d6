/** One line of JSON. Give it nothing that a caller sent, and nothing that was stored. */
export function log(fields: Readonly<Record<string, string | number | undefined>>): void {
  console.log(JSON.stringify({ at: new Date().toISOString(), ...fields }));
}

/** The innermost cause only, with anything like a secret blanked: Drizzle's own message lists a query's values. */
export function safeMessage(error: unknown): string {
  if (!(error instanceof Error)) return 'unknown';
  if (error.cause instanceof Error) return safeMessage(error.cause);
  return `${error.name}: ${error.message
    .split('\n')[0]
    ?.slice(0, 200)
    .replace(/[\da-f]{10,}/gi, '…')}`;
}

import type { ApplicationFacts } from '@parlor/bot/application';

const KEY = /^[\da-f]{64}$/i;

/** The value is left out of the message, since it may be the token, pasted on the wrong line. */
export function findMalformedKey(publicKey: string): string | undefined {
  if (KEY.test(publicKey)) return undefined;
  return "DISCORD_PUBLIC_KEY must be 64 hexadecimal digits. Copy Public Key from your application's General Information page.";
}

export function findForeignKey(publicKey: string, facts: ApplicationFacts): string | undefined {
  if (publicKey.toLowerCase() === facts.publicKey.toLowerCase()) return undefined;
  return `DISCORD_PUBLIC_KEY is not the key of ${facts.name}, so its interactions will be refused. Set it to ${facts.publicKey}`;
}

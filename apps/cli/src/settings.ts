import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseEnv } from 'node:util';

export interface Settings {
  readonly port: number;
  readonly dataDir: string;
  readonly serviceKey: string | undefined;
  readonly rateLimit: boolean;
  /** The changes that one address's guests may ask for in a day: a number, or `off`. */
  readonly dailyChanges: string | undefined;
  /** How to reach the operator, for the privacy page. */
  readonly contact: string | undefined;
  readonly apiUrl: string | undefined;
  /** The address at which others reach the Worker. */
  readonly publicUrl: string | undefined;
  readonly token: string | undefined;
  /** As it was written. Only what uses it refuses a malformed one. */
  readonly publicKey: string | undefined;
  readonly discordApiUrl: string | undefined;
}

const DEFAULT_PORT = '8787';
const LAST_PORT = 65535;

function readEnvFile(): NodeJS.Dict<string> {
  if (!existsSync('.env')) return {};
  const bytes = readFileSync('.env');
  // PowerShell's > writes UTF-16, and Notepad may add a BOM, which TextDecoder drops.
  return parseEnv(new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes));
}

/** From the environment, or else from a .env file in the working folder. */
export function readSettings(): Settings {
  const env = { ...readEnvFile(), ...process.env };
  const setting = (name: string): string | undefined => env[name]?.trim() || undefined;
  const address = (name: string): string | undefined => {
    const url = setting(name);
    if (!url) return undefined;
    const isWebAddress = /^https?:/.test(url) && URL.canParse(url);
    if (!isWebAddress) throw new Error(`${name} must be an http or https address.`);
    return url.replace(/\/+$/, '');
  };

  const port = setting('PARLOR_PORT') ?? DEFAULT_PORT;
  if (!/^\d+$/.test(port) || Number(port) > LAST_PORT) {
    throw new Error(`PARLOR_PORT must be a number up to ${LAST_PORT}.`);
  }
  const serviceKey = setting('PARLOR_SERVICE_KEY');
  if (serviceKey && !/^[!-~]+$/.test(serviceKey)) {
    throw new Error('PARLOR_SERVICE_KEY must be ASCII, with no spaces.');
  }
  const dailyChanges = setting('PARLOR_DAILY_CHANGES')?.toLowerCase();
  if (dailyChanges && !/^(\d+|off)$/.test(dailyChanges)) {
    throw new Error('PARLOR_DAILY_CHANGES must be a whole number, or off.');
  }
  return {
    port: Number(port),
    dataDir: resolve(setting('PARLOR_DATA_DIR') ?? '.parlor'),
    serviceKey,
    rateLimit: setting('PARLOR_RATE_LIMIT')?.toLowerCase() !== 'off',
    dailyChanges,
    contact: setting('PARLOR_CONTACT'),
    apiUrl: address('PARLOR_API_URL'),
    publicUrl: address('PARLOR_PUBLIC_URL'),
    token: setting('DISCORD_TOKEN'),
    publicKey: setting('DISCORD_PUBLIC_KEY'),
    discordApiUrl: address('DISCORD_API_URL'),
  };
}

export const localUrl = ({ port }: Settings): string => `http://127.0.0.1:${port}`;

export const keyFile = (dataDir: string): string => join(dataDir, 'service-key');

export function knownServiceKey({ serviceKey, dataDir }: Settings): string | undefined {
  if (serviceKey) return serviceKey;
  if (!existsSync(keyFile(dataDir))) return undefined;
  const stored = readFileSync(keyFile(dataDir), 'utf8').trim();
  return stored === '' ? undefined : stored;
}

/** The service key, which is made at random the first time that none is set. */
export function ensureServiceKey(settings: Settings): string {
  mkdirSync(settings.dataDir, { recursive: true, mode: 0o700 });
  const known = knownServiceKey(settings);
  if (known) return known;
  const key = randomBytes(32).toString('hex');
  writeFileSync(keyFile(settings.dataDir), `${key}\n`, { mode: 0o600 });
  return key;
}

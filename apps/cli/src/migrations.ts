import { readdirSync } from 'node:fs';
import { join } from 'node:path';

/** The migrations that a build carries, in their order. */
export function migrationsIn(dist: string): string[] {
  const files = readdirSync(join(dist, 'migrations'));
  return files.filter((name) => name.endsWith('.sql')).sort();
}

export const missingFrom = (list: readonly string[], wanted: readonly string[]): string[] =>
  wanted.filter((name) => !list.includes(name));

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

const require = createRequire(import.meta.url);

/** By path, since a package's exports may hide its licence. */
export function sourceText(file: string): string {
  return readFileSync(join(import.meta.dirname, '../node_modules', file), 'utf8');
}

/** The packages are pinned by the lockfile, and the bank's test draws everything made from them. */
export function sourceData<Shape>(file: string): Shape {
  return require(file);
}

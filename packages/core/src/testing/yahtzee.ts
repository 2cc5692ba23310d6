import { readFileSync } from 'node:fs';

/** What the build solved. */
export function valuesOf(rules) {
  return new Float32Array(
    new Uint8Array(readFileSync(new URL(`../../generated/${rules}.bin`, import.meta.url))).buffer,
  );
}

import { basename, join } from 'node:path';
import { defineConfig } from 'vitest/config';

// Every package runs under this one configuration, and leaves its counts for scripts/test.js to add up.
export default defineConfig({
  test: {
    include: ['src/**/*.test.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    reporters: ['default', 'json'],
    outputFile: join(import.meta.dirname, '.reports', `${basename(process.cwd())}.json`),
  },
});

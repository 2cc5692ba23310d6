import { basename, join } from 'node:path';
import { defineConfig } from 'vitest/config';

// Every package runs under this one configuration, and leaves its counts for scripts/test.js to add up.
export default defineConfig({
  test: {
    include: ['src/**/*.test.ts'],
    env: {
      WRANGLER_SEND_METRICS: 'false',
      WRANGLER_HIDE_BANNER: 'true',
      CLOUDFLARE_CF_FETCH_ENABLED: 'false',
    },
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 20_000 } },
    reporters: ['default', 'json'],
    outputFile: join(import.meta.dirname, '.reports', `${basename(process.cwd())}.json`),
  },
});

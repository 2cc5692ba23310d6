import { defineConfig } from 'vitest/config';
import shared from '../../vitest.config.js';

const { include, env, testTimeout, hookTimeout, ...reporting } = shared.test;

/** Every test runs by both ways to Discord, but for those in the other way's own folder. */
const way = (name, other) => ({
  test: {
    name,
    include,
    exclude: [`src/${other}/**`],
    env: { ...env, BOT_WAY: name },
    testTimeout,
    hookTimeout,
  },
});

export default defineConfig({
  test: { ...reporting, projects: [way('gateway', 'cloudflare'), way('cloudflare', 'gateway')] },
});

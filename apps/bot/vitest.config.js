import { defineConfig } from 'vitest/config';
import shared from '../../vitest.config.js';

const { reporters, outputFile, ...common } = shared.test;

/** Every test runs by both ways to Discord, but for those in the other way's own folder. */
const way = (name, other) => ({
  test: {
    ...common,
    name,
    exclude: [`src/${other}/**`],
    env: { ...common.env, BOT_WAY: name },
  },
});

export default defineConfig({
  test: {
    reporters,
    outputFile,
    projects: [way('gateway', 'cloudflare'), way('cloudflare', 'gateway')],
  },
});

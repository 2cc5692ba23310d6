import { pnpm, turbo } from './pnpm.js';

process.exitCode =
  turbo('build') || pnpm('exec', 'tsx', 'apps/cli/src/deploy/run.ts', ...process.argv.slice(2));

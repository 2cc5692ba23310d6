import { pnpm, turbo } from './pnpm.js';

process.exitCode =
  turbo('build') ||
  pnpm('--silent', '--dir', 'apps/bench', 'run', 'bench', ...process.argv.slice(2));

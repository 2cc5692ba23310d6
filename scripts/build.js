import { turbo } from './pnpm.js';

process.exitCode = turbo('build');

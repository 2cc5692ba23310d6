import { pnpm, turbo } from './pnpm.js';

// npm keeps a flag that comes before `--` for itself, so a dry run would become a real one.
const keptByNpm = ['bot', 'dry_run', 'from', 'new_key'].some(
  (flag) => `npm_config_${flag}` in process.env,
);

if (keptByNpm) {
  console.error('Put -- before the flags, as in: npm run deploy -- --bot');
  process.exitCode = 1;
} else {
  process.exitCode =
    turbo('build') || pnpm('exec', 'tsx', 'apps/cli/src/deploy/run.ts', ...process.argv.slice(2));
}

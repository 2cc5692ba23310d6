import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const root = join(import.meta.dirname, '..');

const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

const OFFLINE = {
  TURBO_TELEMETRY_DISABLED: '1',
  TURBO_NO_UPDATE_NOTIFIER: '1',
  WRANGLER_SEND_METRICS: 'false',
  WRANGLER_HIDE_BANNER: 'true',
  CLOUDFLARE_CF_FETCH_ENABLED: 'false',
};

/** Runs the pinned pnpm through npx, so that nothing but Node has to be installed. Returns the exit code. */
export function pnpm(...args) {
  const { status } = spawnSync('npx', ['--yes', '--prefer-offline', packageManager, ...args], {
    cwd: root,
    stdio: 'inherit',
    env: { ...process.env, ...OFFLINE },
    shell: process.platform === 'win32',
  });
  return status ?? 1;
}

/** Installs what the lockfile lists, then runs turbo's tasks. */
export function turbo(...args) {
  return (
    pnpm('install', '--frozen-lockfile', '--config.confirmModulesPurge=false') ||
    pnpm('exec', 'turbo', 'run', ...args)
  );
}

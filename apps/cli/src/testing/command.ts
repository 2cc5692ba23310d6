import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';

export const PARLOR = join(import.meta.dirname, '../../../../dist/parlor.js');

export const WRANGLER = join(PARLOR, '../../node_modules/wrangler/bin/wrangler.js');

export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'parlor-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/**
 * Runs the built command in a folder of its own, with none of this shell's settings. `through` is a
 * command that execs it, and `script` another copy of it.
 */
export function run(args, options = {}) {
  const { env = {}, cwd = scratch(), input, through = [], script = PARLOR } = options;
  const [command, ...words] = [...through, process.execPath, script, ...args];
  const child = spawn(command, words, {
    cwd,
    env: { PATH: process.env.PATH, PARLOR_PORT: '0', ...env },
  });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].on('data', (text) => {
      output[stream] += text;
    });
  }
  child.stdin.end(input);
  const ended = once(child, 'close').then(([code]) => ({ code, ...output }));
  onTestFinished(async () => {
    child.kill();
    // A suspended process hears nothing until it goes on.
    child.kill('SIGCONT');
    await ended;
  });
  const printed = async (pattern) => {
    await expect.poll(() => output.stdout + output.stderr, { timeout: 60_000 }).toMatch(pattern);
    return pattern.exec(output.stdout + output.stderr);
  };
  return { child, output, ended, printed };
}

export async function serve(options) {
  const running = run(['serve'], options);
  const [, url] = await running.printed(/Parlor is at (\S+)\s+curl/);
  return { ...running, url };
}

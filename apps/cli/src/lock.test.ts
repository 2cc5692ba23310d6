import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { takeLock } from './lock.ts';
import { scratch } from './testing/command.ts';

test('a lock that is a file, as on macOS, is kept by a suspended holder and taken from a dead one', async () => {
  const address = join(scratch(), 'lock.sock');
  const listen =
    "require('net').createServer().listen(process.argv[1], () => console.log('listening'))";
  const holder = spawn(process.execPath, ['-e', listen, address]);
  onTestFinished(() => holder.kill('SIGKILL'));
  await once(holder.stdout, 'data');

  holder.kill('SIGSTOP');
  expect(await takeLock(address)).toBe('held-silently');
  holder.kill('SIGKILL');
  await once(holder, 'exit');
  expect(await takeLock(address)).toBe('taken');
  expect(await takeLock(address)).toBe('held');
});

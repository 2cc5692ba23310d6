import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../testing/command.ts';
import { readList, wranglerAt } from './wrangler.ts';

function wranglerThatRuns(code) {
  const script = join(scratch(), 'wrangler.cjs');
  writeFileSync(script, code);
  return wranglerAt(script);
}

test('input reaches wrangler on its standard input', async () => {
  const heard = join(scratch(), 'heard');
  const copy = "const fs = require('fs'); fs.writeFileSync(process.env.TO, fs.readFileSync(0))";
  await wranglerThatRuns(copy).run(['secret', 'bulk'], { input: 'hush', env: { TO: heard } });
  expect(readFileSync(heard, 'utf8')).toBe('hush');
});

test('a step that fails is named', async () => {
  const failing = wranglerThatRuns('process.exit(1)').run(['deploy', '--config', 'file']);
  await expect(failing).rejects.toThrow('Deploying stopped at: wrangler deploy. It is safe');
});

test('a list is read from behind a notice', async () => {
  const wrangler = wranglerThatRuns("console.log('A proxy is in use.\\n[1, 2]')");
  expect(await readList(wrangler, [], 'No list')).toEqual([1, 2]);
});

test.each(['', "console.log('[1,')", "console.log('[]'); process.exitCode = 1"])(
  'the program `%s` is not taken to have listed nothing',
  async (code) => {
    await expect(readList(wranglerThatRuns(code), [], 'No list')).rejects.toThrow('No list');
  },
);

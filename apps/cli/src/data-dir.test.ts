import { once } from 'node:events';
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { run, scratch, serve } from './testing/command.ts';
import { bet, KEYED } from './testing/player.ts';

const BACKUP = join(import.meta.dirname, 'backup/samples/release-1.sql');

test('a suspended Parlor keeps its folder from every command, and plays on when it is resumed', async () => {
  const cwd = scratch();
  const { url, child } = await serve({ cwd, env: KEYED });
  child.kill('SIGSTOP');
  const attempts = [
    run(['serve'], { cwd }),
    run(['serve'], { cwd, env: { PARLOR_PORT: new URL(url).port } }),
    run(['backup', 'all.sql'], { cwd }),
    run(['restore', BACKUP], { cwd }),
  ];
  for (const { ended } of attempts) {
    const { code, stderr } = await ended;
    expect(code).toBe(1);
    expect(stderr).toMatch(/^Another Parlor is using .*suspended.*Type fg[^\n]*\n$/);
  }
  child.kill('SIGCONT');
  expect((await bet(url, 'ada')).status).toBe(200);
});

test('the folder of a suspended Parlor that was then killed is free', async () => {
  const cwd = scratch();
  const { child, ended } = await serve({ cwd });
  child.kill('SIGSTOP');
  child.kill('SIGKILL');
  await ended;
  const { url } = await serve({ cwd, env: KEYED });
  expect((await bet(url, 'ada')).status).toBe(200);
});

test('of two that start together, one gets the folder', async () => {
  const cwd = scratch();
  const both = [run(['serve'], { cwd }), run(['serve'], { cwd })];
  const outcomes = await Promise.all(
    both.map(({ printed }) => printed(/Parlor is at|Another Parlor/)),
  );
  expect(outcomes.map(([text]) => text).sort()).toEqual(['Another Parlor', 'Parlor is at']);
});

test('a link to a held folder is held too, and a copy of it is not', async () => {
  const cwd = scratch();
  await serve({ cwd });
  symlinkSync(join(cwd, '.parlor'), join(cwd, 'link'));
  cpSync(join(cwd, '.parlor'), join(cwd, 'copy'), { recursive: true });
  const backUp = (folder) =>
    run(['backup', 'all.sql'], { cwd, env: { PARLOR_DATA_DIR: folder } }).ended;
  expect((await backUp('link')).stderr).toMatch(/Another Parlor is using/);
  expect((await backUp('copy')).code).toBe(0);
});

test.each([
  ['still answers', (socket) => socket.end('word'), 1],
  ['has left its port to a program that says nothing', () => undefined, 0],
  ['has left its port to a program that says something else', (socket) => socket.end('hello'), 0],
])("the first release's holder %s", async (_, onConnection, code) => {
  const server = createServer(onConnection);
  onTestFinished(() => server.close());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const cwd = scratch();
  mkdirSync(join(cwd, '.parlor'));
  writeFileSync(join(cwd, '.parlor/holder'), `${server.address().port} word`);
  expect((await run(['restore', BACKUP], { cwd }).ended).code).toBe(code);
});

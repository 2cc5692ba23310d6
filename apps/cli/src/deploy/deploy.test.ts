import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { PARLOR, scratch, WRANGLER } from '../testing/command.ts';
import { deploy } from './deploy.ts';

const deployment = (changes) => ({
  dist: dirname(PARLOR),
  workDir: scratch(),
  serviceKey: () => 'key',
  ...changes,
});

/** Stands in for wrangler and an account, and notes what is asked of them. */
function account() {
  const state = { steps: [], databases: [], secrets: '[]' };
  const answers = {
    whoami: () => '{}',
    list: () => JSON.stringify(state.databases),
    execute: () => (state.migrated ? 'wallets' : ''),
  };
  return Object.assign(state, {
    read: ([command, action]) =>
      command === 'secret' ? state.secrets : (answers[command] ?? answers[action])(),
    run([command, action, file]) {
      state.steps.push(command === 'deploy' ? command : action);
      if (action === 'create') state.databases.push({ name: file, uuid: 'an-id' });
      if (action === 'migrations') state.migrated = true;
      if (action === 'bulk') state.secrets = readFileSync(file, 'utf8');
    },
  });
}

test("wrangler's dry run accepts the build, whose Worker is under 1 MB gzipped", () => {
  let output = '';
  const run = (args) => {
    output = execFileSync(process.execPath, [WRANGLER, ...args], { encoding: 'utf8' });
  };
  deploy({ run }, deployment({ dryRun: true }));
  for (const binding of ['DB', 'ASSETS', 'PUBLIC_LIMIT', 'PLAYER_LIMIT']) {
    expect(output).toContain(`env.${binding}`);
  }
  expect(Number(/gzip: ([\d.]+) KiB/.exec(output)[1])).toBeLessThan(976);
  expect(gzipSync(readFileSync(join(dirname(PARLOR), 'worker.js'))).length).toBeLessThan(1_000_000);
});

test('a first deploy makes the database and the key, and a second keeps both', () => {
  const cloud = account();
  deploy(cloud, deployment({ from: 'backup.sql' }));
  expect(cloud.steps.splice(0)).toEqual(['create', 'execute', 'migrations', 'deploy', 'bulk']);
  deploy(cloud, deployment());
  expect(cloud.steps).toEqual(['migrations', 'deploy']);
  expect(() => deploy(cloud, deployment({ from: 'backup.sql' }))).toThrow(/not loaded/);
});

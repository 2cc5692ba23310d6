import { execFileSync, spawnSync } from 'node:child_process';
import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import config from '@parlor/worker/wrangler.json';
import { expect, test } from 'vitest';
import { blankDeployment, cloudflareStandIn, DIST } from '../testing/cloudflare.ts';
import { scratch, WRANGLER } from '../testing/command.ts';
import { deploy } from './deploy.ts';

test("wrangler's dry run bundles the Worker with its wasm and objects, under 2 MB gzipped", async () => {
  let output = '';
  const run = (args) => {
    output = execFileSync(process.execPath, [WRANGLER, ...args], { encoding: 'utf8' });
  };
  const deployment = blankDeployment();
  await deploy({ ...deployment, wrangler: { run }, dryRun: true });
  for (const binding of ['DB', 'ASSETS', 'PUBLIC_LIMIT', 'PLAYER_LIMIT', 'CHANNELS']) {
    expect(output).toContain(`env.${binding}`);
  }

  const bundle = join(deployment.workDir, 'bundle');
  const wasm = readdirSync(bundle).find((file) => file.endsWith('resvg.wasm'));
  const code = readFileSync(join(bundle, 'worker.js'), 'utf8');
  expect(code).toContain(`from "./${wasm}"`);
  const exported = code.slice(code.lastIndexOf('export {'));
  for (const { class_name } of config.durable_objects.bindings) {
    expect(exported).toMatch(new RegExp(`\\b${class_name}\\b`));
  }
  const size = gzipSync(code).length + gzipSync(readFileSync(join(bundle, wasm))).length;
  expect(size).toBeLessThan(2_000_000);
  expect(Number(/gzip: ([\d.]+) KiB/.exec(output)[1]) * 1024).toBeLessThan(2_000_000);
});

test('a first deploy makes the database and the key, and a second keeps both', async () => {
  const cloud = cloudflareStandIn();
  const said = await cloud.deploy({ settings: { contact: 'ada@example.org' } });
  expect(cloud.steps).toEqual([
    'd1 create',
    'd1 migrations',
    'deploy',
    'secret bulk',
    'secret bulk',
  ]);
  expect(said).toContain(`Parlor is live at ${cloud.url}\n`);
  expect(await (await fetch(`${cloud.url}/privacy`)).text()).toContain('ada@example.org');

  const secrets = { ...cloud.secrets };
  expect(await cloud.deploy({ settings: { serviceKey: 'unused' } })).toContain(
    'Its service key is as it was.',
  );
  expect(cloud.steps).toEqual(['d1 migrations', 'deploy', 'secret bulk']);
  expect(cloud.secrets).toEqual(secrets);
  await cloud.deploy({ newKey: true, settings: { serviceKey: 'another' } });
  expect(cloud.secrets).toEqual({ ...secrets, PARLOR_SERVICE_KEY: 'another' });
});

test("the Worker is given the operator's settings, and its own address by default", async () => {
  const cloud = cloudflareStandIn();
  await cloud.deploy({ settings: { clubs: '12', publicUrl: 'https://parlor.invalid' } });
  expect(cloud.vars).toEqual({ PARLOR_CLUBS: '12' });
  expect(cloud.secrets.PARLOR_PUBLIC_URL).toBe('https://parlor.invalid');

  await cloud.deploy();
  expect(cloud.vars).toEqual({});
  expect(cloud.secrets.PARLOR_PUBLIC_URL).toBe(cloud.url);
});

test('a public address that was meant for a home network stops the deploy', async () => {
  const cloud = cloudflareStandIn();
  const settings = { publicUrl: 'http://192.168.1.7:8787' };
  await expect(cloud.deploy({ settings })).rejects.toThrow(/need https.*PARLOR_PUBLIC_URL/);
  expect(cloud.seen).toEqual([]);
});

test.each([
  ['d1 create', /not listed/],
  ['d1 migrations', /was not applied/],
  ['deploy', /did not upload/],
  ['secret bulk', /was not given PARLOR_SERVICE_KEY/],
])('if %s ends well without doing anything, Parlor is not called live', async (step, message) => {
  const cloud = cloudflareStandIn();
  await cloud.sql('CREATE TABLE d1_migrations (id INTEGER PRIMARY KEY, name TEXT)');
  cloud.instead[step] = () => undefined;
  await expect(cloud.deploy()).rejects.toThrow(message);
  expect(cloud.seen.join('\n')).not.toContain('is live');
  expect(await cloud.deploy()).toContain('Parlor is live');
});

/** Makes wrangler's next upload write this for programs, and do nothing else. */
function reportInstead(cloud, entry) {
  cloud.instead.deploy = (_, { env }) =>
    appendFileSync(env.WRANGLER_OUTPUT_FILE_PATH, JSON.stringify({ type: 'deploy', ...entry }));
}

test("answering No to wrangler's question is not hidden by an earlier deploy's success", async () => {
  const cloud = cloudflareStandIn();
  await cloud.deploy();
  reportInstead(cloud, { version_id: null });
  const settings = { publicUrl: cloud.url };
  await expect(cloud.deploy({ newKey: true, settings })).rejects.toThrow(/not live.*answer Yes/);
  expect(cloud.steps.at(-1)).toBe('deploy');
});

test('a Worker for which wrangler gives no address needs PARLOR_PUBLIC_URL', async () => {
  const cloud = cloudflareStandIn();
  const withoutAddress = { version_id: 'v', targets: ['schedule: */15 * * * *'] };
  reportInstead(cloud, withoutAddress);
  await expect(cloud.deploy()).rejects.toThrow(/Set PARLOR_PUBLIC_URL/);
  reportInstead(cloud, withoutAddress);
  const said = await cloud.deploy({ settings: { publicUrl: 'https://parlor.invalid' } });
  expect(said).toContain('Parlor is live at https://parlor.invalid');
});

test('a flag that npm has kept for itself stops the deploy', () => {
  // With no PATH, nothing could be built or deployed even if the flag were missed.
  const env = { npm_config_dry_run: 'true', PATH: scratch() };
  const script = join(DIST, '../scripts/deploy.js');
  const { status, stderr } = spawnSync(process.execPath, [script], { env, encoding: 'utf8' });
  expect([status, stderr]).toEqual([1, expect.stringContaining('Put -- before')]);
});

import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { blankDeployment, cloudflareStandIn } from '../testing/cloudflare.ts';
import { scratch, WRANGLER } from '../testing/command.ts';
import { balanceOf, bet, KEYED } from '../testing/player.ts';
import { migrateDatabase, query } from './database.ts';
import { configFlags, writeConfig } from './deployment.ts';
import { checkBackup, loadBackup } from './load-backup.ts';

const BACKUP = join(import.meta.dirname, '../backup/samples/release-1.sql');
const TEXT = readFileSync(BACKUP, 'utf8');
const WALLETS = TEXT.match(/^INSERT INTO "wallets"/gm).length;
const COUNT_WALLETS = 'SELECT count(*) AS wallets FROM wallets';

const settings = { serviceKey: KEYED.PARLOR_SERVICE_KEY };
const withBackup = { from: BACKUP, settings };

function fail() {
  throw new Error('The line dropped');
}

test.each([
  ['before the import', 'import', fail],
  ['just after the import', 'import', (real) => real().then(fail)],
  ['with an import that did nothing', 'import', () => undefined],
  ['at the migrations', 'd1 migrations', fail],
  ['at the upload', 'deploy', fail],
  ['at the key', 'secret bulk', fail],
])('a deploy that stopped %s is finished by the same command', async (_, step, instead) => {
  const cloud = cloudflareStandIn();
  cloud.instead[step] = instead;
  await expect(cloud.deploy(withBackup)).rejects.toThrow(/line dropped|was not loaded/);
  expect(readdirSync(cloud.workDir)).not.toContain('import.sql');
  expect(await cloud.deploy(withBackup)).toContain('Parlor is live');
  expect(await cloud.sql(COUNT_WALLETS)).toEqual([{ wallets: WALLETS }]);
});

test('what was played after a backup was loaded is kept, whichever backup is given', async () => {
  const cloud = cloudflareStandIn();
  await cloud.deploy(withBackup);
  const { body } = await bet(cloud.url, 'newcomer');
  expect(await cloud.deploy(withBackup)).toContain('An earlier deploy loaded this backup');

  const another = join(scratch(), 'another.sql');
  writeFileSync(another, TEXT.replace('Grace', 'Gracie'));
  await expect(cloud.deploy({ from: another })).rejects.toThrow(/without --from.*d1 delete/s);
  expect(cloud.steps).toEqual([]);
  expect(await cloud.sql(COUNT_WALLETS)).toEqual([{ wallets: WALLETS + 1 }]);
  expect(await balanceOf(cloud.url, 'newcomer')).toBe(body.balance);
});

test('a player who arrives just before the import is not overwritten', async () => {
  const cloud = cloudflareStandIn();
  await cloud.deploy({ settings });
  cloud.instead.import = (real) => bet(cloud.url, 'ada').then(real);
  await expect(cloud.deploy(withBackup)).rejects.toThrow(/somebody_has_played/);
  await expect(cloud.deploy(withBackup)).rejects.toThrow(/already holds players' data/);
  expect(await cloud.sql(COUNT_WALLETS)).toEqual([{ wallets: 1 }]);
});

test.each([
  ['is cut short', TEXT.slice(0, TEXT.lastIndexOf('INSERT'))],
  ['is something else', 'SELECT 1;\n'],
  ['is empty', ''],
  ['is not there', undefined],
])('a backup that %s is refused before anything is made', async (_, text) => {
  const from = join(scratch(), 'backup.sql');
  if (text !== undefined) writeFileSync(from, text);
  const cloud = cloudflareStandIn();
  await expect(cloud.deploy({ from })).rejects.toThrow(/not a whole Parlor backup|no file/);
  expect(cloud.steps).toEqual([]);
});

/** The real wrangler, turned to its local D1. */
function onLocalD1() {
  const read = (args) => {
    const local = args.map((word) => (word === '--remote' ? '--local' : word));
    return execFileSync(process.execPath, [WRANGLER, ...local], { encoding: 'utf8' });
  };
  const deployment = { ...blankDeployment(), wrangler: { read, run: read } };
  writeConfig(deployment, 'an-id');
  return deployment;
}

test("wrangler's D1 takes a backup in place of empty tables, and its export loads in turn", async () => {
  const first = onLocalD1();
  await migrateDatabase(first);
  await loadBackup(first, BACKUP);
  const exported = join(scratch(), 'exported.sql');
  const flags = ['--local', '--output', exported, ...configFlags(first)];
  first.wrangler.run(['d1', 'export', 'parlor', ...flags]);

  const second = onLocalD1();
  await checkBackup(exported);
  await loadBackup(second, exported);
  await migrateDatabase(second);
  expect(await query(second, COUNT_WALLETS)).toEqual([{ wallets: WALLETS }]);
});

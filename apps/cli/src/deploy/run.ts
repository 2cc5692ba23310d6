import { spawnSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { program } from 'commander';
import { ensureServiceKey, keyFile, readSettings } from '../settings.ts';
import { deploy, type Wrangler } from './deploy.ts';

const root = join(import.meta.dirname, '../../../..');
const bin = join(root, 'node_modules/wrangler/bin/wrangler.js');

const wrangler: Wrangler = {
  run(args, ask = false) {
    // With no terminal to read from, wrangler takes the default answer to its questions.
    const { status } = spawnSync(process.execPath, [bin, ...args], {
      stdio: [ask ? 'inherit' : 'ignore', 'inherit', 'inherit'],
    });
    if (status !== 0) {
      throw new Error(
        `Deploying stopped at: wrangler ${args.slice(0, 2).join(' ')}. It is safe to run again.`,
      );
    }
  },
  read(args) {
    const { status, stdout } = spawnSync(process.execPath, [bin, ...args], {
      encoding: 'utf8',
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    return status === 0 ? stdout : undefined;
  },
};

const {
  dryRun = false,
  newKey = false,
  from,
} = program
  .name('npm run deploy --')
  .option('--dry-run', 'check everything that needs no account')
  .option('--from <backup>', 'load a backup into the new database')
  .option('--new-key', "replace the Worker's service key with this machine's")
  .parse()
  .opts<{ dryRun?: boolean; newKey?: boolean; from?: string }>();

try {
  const settings = readSettings();
  const uploaded = deploy(wrangler, {
    dist: join(root, 'dist'),
    workDir: join(root, '.wrangler/parlor'),
    serviceKey: () => ensureServiceKey(settings),
    replaceKey: newKey,
    from: from && resolve(process.env.INIT_CWD ?? '.', from),
    dryRun,
  });
  const key = settings.serviceKey ? 'your PARLOR_SERVICE_KEY' : `in ${keyFile(settings.dataDir)}`;
  if (!dryRun) {
    const whereKeyIs = uploaded ? key : 'as it was';
    console.log(`\nParlor is live at the address above. Its service key is ${whereKeyIs}.`);
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}

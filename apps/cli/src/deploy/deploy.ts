import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import config from '@parlor/worker/wrangler.json' with { type: 'json' };

export interface Wrangler {
  /** Shows its output, and throws if it fails. With `ask`, it may put questions to the terminal. */
  run(args: readonly string[], ask?: boolean): void;
  /** Its output, or undefined if it fails. */
  read(args: readonly string[]): string | undefined;
}

export interface Deployment {
  readonly dist: string;
  /** For wrangler's configuration and bundle. */
  readonly workDir: string;
  /** Called only when a key is to be uploaded. */
  serviceKey(): string;
  /** Whether to upload the key even though the Worker has one. */
  readonly replaceKey: boolean;
  /** A backup to load into an empty database. */
  readonly from?: string | undefined;
  readonly dryRun: boolean;
}

const DATABASE = config.d1_databases[0]?.database_name ?? config.name;

function writeConfig({ dist, workDir }: Deployment, id?: string): string[] {
  const d1_databases = config.d1_databases.map((database) => ({
    ...database,
    database_id: id,
    migrations_dir: join(dist, 'migrations'),
  }));
  const assets = { ...config.assets, directory: join(dist, 'assets') };
  const file = join(workDir, 'wrangler.json');
  mkdirSync(workDir, { recursive: true });
  writeFileSync(
    file,
    JSON.stringify({ ...config, main: join(dist, 'worker.js'), assets, d1_databases }, null, 2),
  );
  return ['--config', file];
}

function findDatabase(wrangler: Wrangler, flags: string[]): string | undefined {
  const listed = wrangler.read(['d1', 'list', '--json', ...flags]);
  if (listed === undefined) {
    throw new Error(
      'Could not list your D1 databases. With several accounts, set CLOUDFLARE_ACCOUNT_ID.',
    );
  }
  const databases: { name: string; uuid: string }[] = JSON.parse(listed);
  return databases.find(({ name }) => name === DATABASE)?.uuid;
}

function ensureDatabase(wrangler: Wrangler, deployment: Deployment): string[] {
  const flags = writeConfig(deployment);
  const existing = findDatabase(wrangler, flags);
  if (!existing) wrangler.run(['d1', 'create', DATABASE, '--no-update-config', ...flags]);
  const id = existing ?? findDatabase(wrangler, flags);
  if (!id) {
    throw new Error(`The database ${DATABASE} was made, but is not listed yet. Run this again.`);
  }
  return writeConfig(deployment, id);
}

function loadBackup(wrangler: Wrangler, backup: string, flags: string[]): void {
  const query = "SELECT name FROM sqlite_master WHERE name = 'wallets'";
  const tables = wrangler.read([
    'd1',
    'execute',
    DATABASE,
    '--remote',
    '--json',
    '--command',
    query,
    ...flags,
  ]);
  const isKnownEmpty = tables !== undefined && !tables.includes('wallets');
  if (!isKnownEmpty) {
    throw new Error(
      `The database ${DATABASE} may already hold data, so the backup was not loaded.`,
    );
  }
  wrangler.run(['d1', 'execute', DATABASE, '--remote', '--yes', '--file', backup, ...flags]);
}

function hasKey(wrangler: Wrangler, flags: string[]): boolean {
  const secrets = wrangler.read(['secret', 'list', ...flags]);
  if (secrets === undefined) {
    throw new Error('Could not see whether the Worker has a service key. Run this again.');
  }
  return secrets.includes('PARLOR_SERVICE_KEY');
}

/**
 * Safe to run again. Migrations go first, so that new code never meets an old database. Says
 * whether it uploaded the key.
 */
export function deploy(wrangler: Wrangler, deployment: Deployment): boolean {
  if (deployment.dryRun) {
    wrangler.run(['deploy', '--dry-run', ...writeConfig(deployment)]);
    return false;
  }
  if (wrangler.read(['whoami', '--json']) === undefined) wrangler.run(['login'], true);
  const flags = ensureDatabase(wrangler, deployment);
  if (deployment.from) loadBackup(wrangler, deployment.from, flags);
  wrangler.run(['d1', 'migrations', 'apply', DATABASE, '--remote', ...flags]);
  // It may ask for a workers.dev subdomain. Until it has a key, the Worker refuses every player
  // route.
  wrangler.run(['deploy', ...flags], true);

  // Asked only now that the Worker exists, so that no failure is mistaken for a missing key.
  if (!deployment.replaceKey && hasKey(wrangler, flags)) return false;
  const secrets = join(deployment.workDir, 'secrets.json');
  writeFileSync(secrets, JSON.stringify({ PARLOR_SERVICE_KEY: deployment.serviceKey() }), {
    mode: 0o600,
  });
  try {
    wrangler.run(['secret', 'bulk', secrets, ...flags]);
  } finally {
    rmSync(secrets);
  }
  return true;
}

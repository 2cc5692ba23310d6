import { migrationsIn, missingFrom } from '../migrations.ts';
import { configFlags, DATABASE, type Deployment, writeConfig } from './deployment.ts';
import { readList } from './wrangler.ts';

async function findDatabase(deployment: Deployment): Promise<string | undefined> {
  const databases = await readList<{ name: string; uuid: string }>(
    deployment.wrangler,
    ['d1', 'list', '--json', ...configFlags(deployment)],
    'Could not list your D1 databases. With several accounts, set CLOUDFLARE_ACCOUNT_ID.',
  );
  return databases.find(({ name }) => name === DATABASE)?.uuid;
}

/** Makes the database if there is none, and names it in wrangler's configuration. */
export async function ensureDatabase(deployment: Deployment): Promise<void> {
  let id = await findDatabase(deployment);
  if (!id) {
    const create = ['d1', 'create', DATABASE, '--no-update-config'];
    await deployment.wrangler.run([...create, ...configFlags(deployment)]);
    id = await findDatabase(deployment);
  }
  if (!id) throw new Error(`The database ${DATABASE} is not listed yet. Run this again.`);
  writeConfig(deployment, id);
}

export async function query<Row>(deployment: Deployment, sql: string): Promise<Row[]> {
  const answers = await readList<{ results: Row[] }>(
    deployment.wrangler,
    ['d1', 'execute', DATABASE, '--remote', '--json', '--command', sql, ...configFlags(deployment)],
    `Could not read the database ${DATABASE}. It is safe to run this again.`,
  );
  return answers.flatMap(({ results }) => results);
}

export async function migrateDatabase(deployment: Deployment): Promise<void> {
  const apply = ['d1', 'migrations', 'apply', DATABASE, '--remote'];
  await deployment.wrangler.run([...apply, ...configFlags(deployment)]);

  const rows = await query<{ name: string }>(deployment, 'SELECT name FROM d1_migrations');
  const applied = rows.map(({ name }) => name);
  const [missing] = missingFrom(applied, migrationsIn(deployment.dist));
  if (missing) {
    throw new Error(`${missing} was not applied, so the Worker was not uploaded. Run this again.`);
  }
}

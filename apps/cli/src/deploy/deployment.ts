import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import config from '@parlor/worker/wrangler.json' with { type: 'json' };
import type { Settings } from '../settings.ts';
import type { Wrangler } from './wrangler.ts';

/** The flags of `npm run deploy`. */
export interface Choices {
  /** True for --bot and false for --no-bot. With neither, the bot stays where it is. */
  readonly bot?: boolean | undefined;
  /** Whether to upload the service key even though the Worker has one. */
  readonly newKey?: boolean | undefined;
  /** A backup to load into an empty database. */
  readonly from?: string | undefined;
  readonly dryRun?: boolean | undefined;
}

/** What one deploy is asked to do, and what it works with. */
export interface Deployment extends Choices {
  readonly settings: Settings;
  readonly dist: string;
  /** For wrangler's configuration and bundle. */
  readonly workDir: string;
  readonly wrangler: Wrangler;
  say(line: string): void;
  sleep(milliseconds: number): Promise<void>;
}

export const DATABASE = config.d1_databases[0]?.database_name ?? config.name;

const configFile = ({ workDir }: Deployment): string => join(workDir, 'wrangler.json');

/** Leads wrangler to the file that `writeConfig` wrote. */
export const configFlags = (deployment: Deployment): string[] => [
  '--config',
  configFile(deployment),
];

/** Wrangler prints `vars`, and this file stays, so no secret may go in it. */
export function writeConfig(deployment: Deployment, databaseId?: string): void {
  const { dist, workDir, settings } = deployment;
  const filledIn = {
    ...config,
    main: join(dist, 'worker.js'),
    assets: { ...config.assets, directory: join(dist, 'assets') },
    d1_databases: config.d1_databases.map((database) => ({
      ...database,
      database_id: databaseId,
      migrations_dir: join(dist, 'migrations'),
    })),
    vars: {
      PARLOR_CONTACT: settings.contact,
      PARLOR_DAILY_CHANGES: settings.dailyChanges,
      PARLOR_CLUBS: settings.clubs,
    },
  };
  mkdirSync(workDir, { recursive: true });
  writeFileSync(configFile(deployment), JSON.stringify(filledIn, null, 2));
}

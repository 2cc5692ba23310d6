import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { configFlags, type Deployment } from './deployment.ts';

/** One line of the file that wrangler writes for programs. */
interface Entry {
  readonly type: string;
  /** Null if wrangler asked whether to go on, and was answered No. */
  readonly version_id?: string | null;
  readonly targets?: readonly string[];
}

const NOT_UPLOADED =
  'Wrangler did not upload the Worker, so this version is not live. The database is already ' +
  'migrated for it, which an older Worker may not cope with. Run this again, and answer Yes.';

const NO_ADDRESS =
  'The Worker was uploaded, but wrangler gave no address for it. ' +
  'Set PARLOR_PUBLIC_URL to its address, and run this again.';

/** Uploads the Worker and its assets, and gives its addresses, the one to use first. */
export async function uploadWorker(deployment: Deployment): Promise<[string, ...string[]]> {
  const report = join(deployment.workDir, 'output.jsonl');
  // Wrangler adds to the file, so an earlier deploy's lines must go.
  writeFileSync(report, '');
  // It may ask for a workers.dev subdomain, or whether to undo changes made in the dashboard.
  await deployment.wrangler.run(['deploy', ...configFlags(deployment)], {
    ask: true,
    env: { WRANGLER_OUTPUT_FILE_PATH: report },
  });

  const lines = readFileSync(report, 'utf8').split('\n').filter(Boolean);
  const entries: Entry[] = lines.map((line) => JSON.parse(line));
  const upload = entries.findLast(({ type }) => type === 'deploy');
  if (!upload?.version_id) throw new Error(NOT_UPLOADED);

  // The targets also list schedules and routes, which have no scheme.
  const given = upload.targets?.filter((target) => /^https?:\/\//.test(target)) ?? [];
  const address = deployment.settings.publicUrl ?? given[0];
  if (!address) throw new Error(NO_ADDRESS);
  return [address, ...given];
}

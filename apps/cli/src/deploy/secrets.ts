import { configFlags, type Deployment } from './deployment.ts';
import { readList } from './wrangler.ts';

/** The names of the Worker's secrets. Nobody can read their values back. */
export async function listSecrets(deployment: Deployment): Promise<string[]> {
  const secrets = await readList<{ name: string }>(
    deployment.wrangler,
    ['secret', 'list', ...configFlags(deployment)],
    'Could not see which secrets the Worker has. Run this again.',
  );
  return secrets.map(({ name }) => name);
}

export async function putSecrets(
  deployment: Deployment,
  secrets: Readonly<Record<string, string>>,
): Promise<void> {
  const input = JSON.stringify(secrets);
  await deployment.wrangler.run(['secret', 'bulk', ...configFlags(deployment)], { input });
  const held = await listSecrets(deployment);
  const missing = Object.keys(secrets).find((name) => !held.includes(name));
  if (missing) throw new Error(`The Worker was not given ${missing}. Run this again.`);
}

/** Deletes those of these that the Worker has, in this order. */
export async function deleteSecrets(
  deployment: Deployment,
  names: readonly string[],
): Promise<void> {
  const findHeld = async (): Promise<string[]> => {
    const held = await listSecrets(deployment);
    return names.filter((name) => held.includes(name));
  };
  const unwanted = await findHeld();
  if (unwanted.length === 0) return;
  for (const name of unwanted) {
    await deployment.wrangler.run(['secret', 'delete', name, ...configFlags(deployment)]);
  }
  const [left] = await findHeld();
  if (left) throw new Error(`The Worker still has ${left}. Run this again.`);
}

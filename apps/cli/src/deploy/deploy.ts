import { join } from 'node:path';
import { HOW_TO_GET_A_TOKEN } from '../bot/advice.ts';
import { ensureServiceKey, keyFile } from '../settings.ts';
import {
  BOT_SWITCH,
  type CheckedToken,
  checkToken,
  keepBotCurrent,
  moveBotIn,
  moveBotOut,
} from './bot.ts';
import { ensureDatabase, migrateDatabase } from './database.ts';
import { configFlags, type Deployment, writeConfig } from './deployment.ts';
import { checkBackup, loadBackup } from './load-backup.ts';
import { listSecrets, putSecrets } from './secrets.ts';
import { uploadWorker } from './upload.ts';

/** Plain http on this machine is for a stand-in. Any other was meant for `parlor serve`. */
const FIT_FOR_WORKER = /^(https:|http:\/\/127\.0\.0\.1[:/])/;

/** Refuses what is sure to fail, without asking anyone. */
async function checkChoices({ bot, from, settings }: Deployment): Promise<void> {
  if (bot === true && !settings.token) throw new Error(HOW_TO_GET_A_TOKEN);
  if (bot === false && !settings.token) {
    throw new Error('--no-bot needs DISCORD_TOKEN, to tell Discord to stop sending to the Worker.');
  }
  if (settings.publicUrl && !FIT_FOR_WORKER.test(settings.publicUrl)) {
    throw new Error(
      'Links to the Worker need https, and Discord sends only to an https address. Change PARLOR_PUBLIC_URL, or unset it to use workers.dev.',
    );
  }
  if (from !== undefined) await checkBackup(from);
}

async function dryRun(deployment: Deployment): Promise<void> {
  const outdir = join(deployment.workDir, 'bundle');
  const args = ['deploy', '--dry-run', '--outdir', outdir, ...configFlags(deployment)];
  await deployment.wrangler.run(args);
  deployment.say('\nThat was a dry run: neither Cloudflare nor Discord was asked anything.');
}

/** Undefined if the bot is not to move. */
async function checkTokenForMove({ bot, settings }: Deployment): Promise<CheckedToken | undefined> {
  if (bot === undefined || !settings.token) return undefined;
  return checkToken(settings.token, settings.discordApiUrl);
}

async function logIn({ wrangler }: Deployment): Promise<void> {
  const isLoggedIn = (await wrangler.read(['whoami', '--json'])) !== undefined;
  if (!isLoggedIn) await wrangler.run(['login'], { ask: true });
}

/** Gives the Worker this machine's key if it needs one, and says where its key now is. */
async function giveServiceKey(deployment: Deployment, secrets: string[]): Promise<string> {
  const { newKey, settings } = deployment;
  if (!newKey && secrets.includes('PARLOR_SERVICE_KEY')) return 'as it was';
  await putSecrets(deployment, { PARLOR_SERVICE_KEY: ensureServiceKey(settings) });
  return settings.serviceKey ? 'your PARLOR_SERVICE_KEY' : `in ${keyFile(settings.dataDir)}`;
}

/**
 * The bot's links need the Worker's address, which is known only after the upload. A variable would
 * take a second upload, so it goes in as a secret.
 */
function giveAddress(deployment: Deployment, address: string): Promise<void> {
  return putSecrets(deployment, { PARLOR_PUBLIC_URL: address });
}

/** Safe to run again, wherever it stopped. */
export async function deploy(deployment: Deployment): Promise<void> {
  await checkChoices(deployment);
  writeConfig(deployment);
  if (deployment.dryRun) return dryRun(deployment);
  const checked = await checkTokenForMove(deployment);

  await logIn(deployment);
  await ensureDatabase(deployment);
  if (deployment.from !== undefined) await loadBackup(deployment, deployment.from);
  // Migrations go first, so that new code never meets an old database.
  await migrateDatabase(deployment);
  // Until it has a key, the Worker refuses every player route.
  const addresses = await uploadWorker(deployment);
  const [address] = addresses;

  // Asked only now that the Worker exists, so that no failure is mistaken for a missing key.
  const secrets = await listSecrets(deployment);
  const whereKeyIs = await giveServiceKey(deployment, secrets);
  await giveAddress(deployment, address);

  let aboutBot: string | undefined;
  try {
    if (checked && deployment.bot) aboutBot = await moveBotIn(deployment, checked, address);
    else if (checked) aboutBot = await moveBotOut(deployment, checked, address);
    else if (secrets.includes(BOT_SWITCH)) aboutBot = await keepBotCurrent(deployment, addresses);
  } catch (error) {
    deployment.say(
      `\nThe API and pages are deployed at ${address}, but the bot is not done.\nThe service key is ${whereKeyIs}.`,
    );
    throw error;
  }
  deployment.say(`\nParlor is live at ${address}\nIts service key is ${whereKeyIs}.`);
  if (aboutBot) deployment.say(aboutBot);
}

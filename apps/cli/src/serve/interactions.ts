import {
  Application,
  type ApplicationFacts,
  INTERACTIONS_PATH,
  RefusedToken,
} from '@parlor/bot/application';
import { ENDPOINT_FIELD } from '../bot/advice.ts';
import { findForeignKey } from '../bot/public-key.ts';
import { reasonOf } from '../reason.ts';
import type { Settings } from '../settings.ts';

/** A token begins with its bot's id, which in all but the oldest applications is theirs too. */
function applicationIdIn(token: string): string | undefined {
  const [first = ''] = token.replace(/^Bot /, '').split('.');
  const id = Buffer.from(first, 'base64').toString();
  return /^\d+$/.test(id) ? id : undefined;
}

/** Undefined if Discord does not say, which only leaves the key unchecked. */
async function readFacts(application: Application): Promise<ApplicationFacts | undefined> {
  try {
    return await application.read();
  } catch (error) {
    if (error instanceof RefusedToken) throw error;
    const reason = reasonOf(error);
    console.error(
      `Discord did not describe the application, so DISCORD_PUBLIC_KEY is unchecked: ${reason}`,
    );
    return undefined;
  }
}

function describeApplication(facts: ApplicationFacts, publicKey: string): void {
  const foreignKey = findForeignKey(publicKey, facts);
  if (foreignKey) console.error(foreignKey);
  if (facts.endpoint) {
    console.log(`Discord sends interactions to ${facts.endpoint}, which must lead here.`);
  } else {
    console.error(
      `Discord has no endpoint yet, so nothing will come. Enter a public address that leads here as ${ENDPOINT_FIELD}, ` +
        'and set PARLOR_PUBLIC_URL to its origin, so that links lead there too. ' +
        'To use the gateway instead, unset DISCORD_PUBLIC_KEY.',
    );
  }
  console.log(`Invite ${facts.name} to a server:\n  ${facts.inviteLink}`);
}

/** Does what is left to do when the Worker itself answers Discord: it registers the commands. */
export async function announceInteractions(
  publicKey: string,
  { token, discordApiUrl }: Settings,
  url: string,
): Promise<void> {
  console.log(`The bot answers at ${url}${INTERACTIONS_PATH}, and opens no gateway.`);
  if (!token) {
    console.log('Without DISCORD_TOKEN, its commands are not registered from here.');
    return;
  }
  const application = new Application(token, discordApiUrl);
  try {
    const facts = await readFacts(application);
    if (facts) describeApplication(facts, publicKey);
    const id = facts?.id ?? applicationIdIn(token);
    if (!id) throw new Error("The application's id is unknown.");
    await application.registerCommands(id);
    console.log('Its commands are registered.');
  } catch (error) {
    console.error(`The commands were not registered. ${reasonOf(error)}`);
  }
}

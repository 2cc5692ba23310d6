import { type ApplicationFacts, INTERACTIONS_PATH } from '@parlor/bot/application';
import { ENDPOINT_FIELD, HOW_TO_USE_THE_GATEWAY } from '../bot/advice.ts';
import { probeEndpoint } from '../bot/probe.ts';
import { findForeignKey, findMalformedKey } from '../bot/public-key.ts';
import type { Settings } from '../settings.ts';
import { type Finding, fault, ok, skipped } from './finding.ts';
import { type Installation, parlorBehind } from './installation.ts';

const DEPLOY_BOT = '`npm run deploy -- --bot`';

async function checkGateway({ kind, url }: Installation): Promise<Finding> {
  // Discord drops an endpoint that fails its checks, and a deploy may stop before it sets one.
  if (kind === 'remote' && (await probeEndpoint(url + INTERACTIONS_PATH)).hasBot) {
    return fault(
      `The Worker has the bot, but Discord sends it nothing. Run ${DEPLOY_BOT}, or --no-bot to use the gateway.`,
    );
  }
  return ok(
    'There is none, so Discord uses the gateway: `parlor serve` or `parlor bot` must be running.',
  );
}

/** With DISCORD_PUBLIC_KEY, `parlor serve` opens no gateway. */
async function checkWayIn(publicKey: string, facts: ApplicationFacts): Promise<Finding> {
  const foreignKey = findForeignKey(publicKey, facts);
  if (foreignKey) return fault(foreignKey);
  if (!facts.endpoint) {
    return fault(
      'There is none, and with DISCORD_PUBLIC_KEY `parlor serve` opens no gateway. ' +
        `Unset that, or fill in ${ENDPOINT_FIELD}.`,
    );
  }
  const { hasBot, outcome } = await probeEndpoint(facts.endpoint);
  if (hasBot) return ok(`Discord sends to ${facts.endpoint}, which checks signatures.`);
  return fault(
    `Discord sends to ${facts.endpoint}, which ${outcome}. Start \`parlor serve\`, and see that this address leads to it.`,
  );
}

async function checkWorker(endpoint: string, { kind, url }: Installation): Promise<Finding> {
  const sends = `Discord sends to ${endpoint}`;
  if (!parlorBehind(endpoint)) {
    return fault(`${sends}, which is not Parlor's. Run ${DEPLOY_BOT}, or clear ${ENDPOINT_FIELD}.`);
  }
  if (kind === 'remote') {
    return fault(
      `${sends}, so a gateway bot for ${url} gets nothing. To use one, ${HOW_TO_USE_THE_GATEWAY}. ` +
        'To check the Worker instead, unset PARLOR_API_URL.',
    );
  }
  const { hasBot, outcome } = await probeEndpoint(endpoint);
  if (hasBot) return ok(`${sends}, which checks signatures. A gateway bot would get nothing.`);
  return fault(`${sends}, which ${outcome}. Run ${DEPLOY_BOT}, or --no-bot to use the gateway.`);
}

export async function checkEndpoint(
  { publicKey }: Settings,
  facts: ApplicationFacts | undefined,
  installation: Installation,
): Promise<Finding> {
  // Only `parlor serve` reads this setting.
  const servedKey = installation.kind === 'local' ? publicKey : undefined;
  const malformedKey = servedKey && findMalformedKey(servedKey);
  if (malformedKey) return fault(malformedKey);
  if (!facts) return skipped('Discord tells it only for a working token.');
  if (servedKey) return checkWayIn(servedKey, facts);
  return facts.endpoint ? checkWorker(facts.endpoint, installation) : checkGateway(installation);
}

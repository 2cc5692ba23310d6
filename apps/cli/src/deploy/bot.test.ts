import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { TOKEN, userOf } from '@parlor/bot/testing';
import { expect, onTestFinished, test } from 'vitest';
import { cloudflareStandIn } from '../testing/cloudflare.ts';
import { run } from '../testing/command.ts';
import { discordStandIn, jsonServer } from '../testing/discord.ts';

async function standIns() {
  const discord = await discordStandIn();
  const cloud = cloudflareStandIn();
  onTestFinished(() => expect(discord.state.errors).toEqual([]));
  return { discord, cloud, settings: { token: TOKEN, discordApiUrl: discord.url } };
}

async function expectBotToAnswer(discord) {
  expect((await userOf(discord).type('wallet')).content).toContain('$500');
}

test('--bot leaves a bot that plays with nothing else running, and shows no secret', async () => {
  const { discord, cloud, settings } = await standIns();
  const said = await cloud.deploy({ bot: true, settings });
  expect(said).toMatch(/Parlor is live.*oauth2\/authorize/s);
  expect(said).toMatch(new RegExp(`${cloud.url}/privacy.*Set PARLOR_CONTACT`, 's'));
  expect(discord.state.endpoint).toBe(`${cloud.url}/discord/interactions`);
  const card = await userOf(discord).type('bowling', { sheet: 'XX801044XXXXX3/' });
  expect(card.files).toHaveLength(1);

  const files = readdirSync(cloud.workDir).map((file) => readFileSync(join(cloud.workDir, file)));
  const visible = [...cloud.seen, ...files].join('\n');
  for (const secret of [TOKEN, cloud.secrets.PARLOR_SERVICE_KEY]) {
    expect(visible).not.toContain(secret);
  }
});

test.each([
  [true, { token: undefined }, /Reset Token/],
  [true, { token: 'wrong' }, /Discord refused DISCORD_TOKEN/],
  [true, { publicUrl: 'http://parlor.invalid' }, /only to an https address/],
  [false, { token: undefined }, /--no-bot needs DISCORD_TOKEN/],
  [false, { token: 'wrong' }, /Discord refused DISCORD_TOKEN/],
])('bot: %s with %o changes nothing', async (bot, changes, message) => {
  const { cloud, settings } = await standIns();
  const deploying = cloud.deploy({ bot, settings: { ...settings, ...changes } });
  await expect(deploying).rejects.toThrow(message);
  expect(cloud.seen).toEqual([]);
});

test('the endpoint is tried until the new secrets are live', async () => {
  const { discord, cloud, settings } = await standIns();
  await cloud.deploy();
  const holdBack = (_, { input }) => {
    Object.assign(cloud.secrets, JSON.parse(input));
    cloud.instead['secret bulk'] = holdBack;
  };
  cloud.instead['secret bulk'] = holdBack;
  let pauses = 0;
  const sleep = async () => ++pauses === 3 && cloud.publish();
  expect(await cloud.deploy({ bot: true, settings, sleep })).toContain('Waiting');
  expect(pauses).toBe(3);
  await expectBotToAnswer(discord);
});

test('an address that never leads to the Worker is given up after five minutes', async () => {
  const { discord, cloud, settings } = await standIns();
  const publicUrl = await jsonServer(() => [404, {}]);
  let waited = 0;
  const sleep = async (milliseconds) => {
    waited += milliseconds;
  };
  await expect(
    cloud.deploy({ bot: true, settings: { ...settings, publicUrl }, sleep }),
  ).rejects.toThrow(/did not accept.*could not be verified.*it answers 404.*PARLOR_PUBLIC_URL/s);
  expect(waited).toBe(300_000);
  expect(cloud.seen.join('\n')).not.toContain('is live');

  expect(await cloud.deploy({ settings })).toMatch(/go to the gateway.*--bot/);
  await cloud.deploy({ bot: true, settings });
  await expectBotToAnswer(discord);
});

test('a plain deploy keeps the bot, and brings its token and commands up to date', async () => {
  const { discord, cloud, settings } = await standIns();
  await cloud.deploy({ bot: true, settings });
  const { commands } = discord.state;
  discord.state.commands = [];
  cloud.secrets.DISCORD_TOKEN = 'since-reset';
  expect(await cloud.deploy({ settings })).toContain('its commands are current');
  expect(discord.state.commands).toEqual(commands);
  expect(cloud.secrets.DISCORD_TOKEN).toBe(TOKEN);
  await expectBotToAnswer(discord);
});

test("a plain deploy with no token, a bad one or another bot's leaves the bot alone", async () => {
  const { discord, cloud, settings } = await standIns();
  await cloud.deploy({ bot: true, settings });
  const secrets = { ...cloud.secrets };
  const other = await discordStandIn();

  expect(await cloud.deploy()).toContain('set DISCORD_TOKEN');
  await expect(cloud.deploy({ settings: { ...settings, token: 'wrong' } })).rejects.toThrow(
    /Discord refused/,
  );
  const said = await cloud.deploy({ settings: { ...settings, discordApiUrl: other.url } });
  expect(said).toContain('commands were not updated');
  expect(other.state).toMatchObject({ commands: [], endpoint: null });
  expect(cloud.secrets).toEqual(secrets);
  await expectBotToAnswer(discord);
});

test('a plain deploy of a Worker without the bot does not mind a bad token', async () => {
  const { cloud, settings } = await standIns();
  expect(await cloud.deploy({ settings: { ...settings, token: 'wrong' } })).toContain('is live');
  expect(Object.keys(cloud.secrets)).toEqual(['PARLOR_SERVICE_KEY', 'PARLOR_PUBLIC_URL']);
});

test('--no-bot clears the endpoint before the secrets, and a gateway bot takes over', async () => {
  const { discord, cloud, settings } = await standIns();
  await cloud.deploy({ bot: true, settings });
  cloud.instead['secret delete'] = () => expect(discord.state.endpoint).toBeNull();
  await expect(cloud.deploy({ bot: false, settings })).rejects.toThrow(/still has DISCORD_TOKEN/);
  expect(await cloud.deploy({ bot: false, settings })).toContain(`PARLOR_API_URL=${cloud.url}`);
  expect(Object.keys(cloud.secrets)).toEqual(['PARLOR_SERVICE_KEY', 'PARLOR_PUBLIC_URL']);

  const env = { ...discord.env, ...cloud.secrets, PARLOR_API_URL: cloud.url };
  await run(['bot'], { env }).printed(/online/);
  await expectBotToAnswer(discord);
});

import { Application } from '@parlor/bot/application';
import { APPLICATION, TOKEN, userOf } from '@parlor/bot/testing';
import { expect, test } from 'vitest';
import { run, serve } from '../testing/command.ts';
import { discordStandIn, jsonServer } from '../testing/discord.ts';

const ANOTHER_KEY = 'ab'.repeat(32);

async function ping(discord, url) {
  const body = '{"type":1}';
  const request = { method: 'POST', headers: discord.signatureHeaders(body), body };
  return (await fetch(`${url}/discord/interactions`, request)).status;
}

test('with a key and a token, the Worker plays and no gateway is opened', async () => {
  const discord = await discordStandIn();
  const env = { ...discord.env, DISCORD_PUBLIC_KEY: discord.publicKey.toUpperCase() };
  const { url, output } = await serve({ env });
  expect(output.stderr).toMatch(/^Discord has no endpoint yet[^\n]*\n$/);
  expect(output.stdout).toContain('oauth2/authorize');
  expect(discord.state.commands.map(({ name }) => name)).toContain('bowling');

  await new Application(TOKEN, discord.url).setEndpoint(`${url}/discord/interactions`);
  const card = await userOf(discord).type('bowling', { sheet: 'XX801044XXXXX3/' });
  expect(card.files).toHaveLength(1);
  expect(discord.state.identified).toEqual([]);
});

test('the route is there with a key alone, and not without one', async () => {
  const discord = await discordStandIn();
  const env = { DISCORD_API_URL: discord.url, DISCORD_PUBLIC_KEY: discord.publicKey };
  expect(await ping(discord, (await serve({ env })).url)).toBe(200);
  expect(discord.state.commands).toEqual([]);
  expect(await ping(discord, (await serve()).url)).toBe(404);
});

test('a malformed key gets one line, which does not repeat it', async () => {
  const { code, stderr } = await run(['serve'], { env: { DISCORD_PUBLIC_KEY: TOKEN } }).ended;
  expect(code).toBe(1);
  expect(stderr).toMatch(/^DISCORD_PUBLIC_KEY must be 64 hexadecimal digits[^\n]*\n$/);
  expect(stderr).not.toContain(TOKEN);
});

test("a key that is not the application's is named, with the right one", async () => {
  const discord = await discordStandIn();
  const { output } = await serve({ env: { ...discord.env, DISCORD_PUBLIC_KEY: ANOTHER_KEY } });
  expect(output.stderr).toMatch(new RegExp(`not the key of Parlor.*${discord.publicKey}`));
});

test('a bad token is named, and the Worker answers Discord all the same', async () => {
  const discord = await discordStandIn();
  const env = { ...discord.env, DISCORD_TOKEN: 'wrong', DISCORD_PUBLIC_KEY: discord.publicKey };
  const { url, output } = await serve({ env });
  expect(output.stderr).toMatch(/^The commands were not registered. Discord refused[^\n]*\n$/);
  expect(await ping(discord, url)).toBe(200);
});

test('the commands are registered even if Discord will not describe the application', async () => {
  const puts = [];
  const url = await jsonServer((request) => {
    if (request.method === 'PUT') puts.push(request.url);
    return request.url.includes('/commands') ? [200, []] : [404, { message: 'No', code: 0 }];
  });
  const token = `${btoa(APPLICATION)}.a.b`;
  const env = { DISCORD_TOKEN: token, DISCORD_API_URL: url, DISCORD_PUBLIC_KEY: ANOTHER_KEY };
  const { output } = await serve({ env });
  expect(output.stderr).toContain('DISCORD_PUBLIC_KEY is unchecked');
  expect(puts).toEqual([`/v10/applications/${APPLICATION}/commands`]);
});

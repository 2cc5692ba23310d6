import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { TOKEN, userOf } from '@parlor/bot/testing';
import { expect, test } from 'vitest';
import { run, scratch, serve } from '../testing/command.ts';
import { discordStandIn } from '../testing/discord.ts';

const answers = (url) =>
  fetch(`${url}/v1/health`).then(
    () => true,
    () => false,
  );

test.each(['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGKILL'])(
  'without a token it serves, and %s frees the port',
  async (signal) => {
    const { url, child, output } = await serve();
    expect(output.stdout).toContain('discord.com/developers');
    expect(await answers(url)).toBe(true);
    child.kill(signal);
    await expect.poll(() => answers(url), { timeout: 30_000 }).toBe(false);
  },
);

test('the privacy page shows the contact as plain text, or says that there is none', async () => {
  const pageOf = async ({ url }) => (await fetch(`${url}/privacy`)).text();
  const named = await pageOf(await serve({ env: { PARLOR_CONTACT: 'Ada <ada@example.org> $&' } }));
  expect(named).toContain('reach them here: Ada &lt;ada@example.org&gt; $&amp;</span>');
  expect(named).not.toContain('named no contact');
  expect(await pageOf(await serve())).toContain('named no contact');
});

test('a taken port gets one line', async () => {
  const { port } = new URL((await serve()).url);
  const { code, stderr } = await run(['serve'], { env: { PARLOR_PORT: port } }).ended;
  expect([code, stderr]).toEqual([
    1,
    `Port ${port} is already in use. Choose another with PARLOR_PORT.\n`,
  ]);
});

test('a bad token gets one line, and the API serves all the same', async () => {
  const { url, output } = await serve({
    env: { DISCORD_TOKEN: 'wrong', DISCORD_API_URL: (await discordStandIn()).url },
  });
  expect(output.stderr).toMatch(/^Discord refused DISCORD_TOKEN[^\n]*\n$/);
  expect(await answers(url)).toBe(true);
});

test("with a token in .env the bot plays, and a table's buttons work after kill -9", async () => {
  const discord = await discordStandIn();
  const cwd = scratch();
  writeFileSync(
    join(cwd, '.env'),
    `\ufeffDISCORD_TOKEN=${TOKEN}\r\nDISCORD_API_URL=${discord.url}\r\n`,
  );
  const first = await serve({ cwd });
  expect(first.output.stdout).toContain('oauth2/authorize');
  const key = readFileSync(join(cwd, '.parlor/service-key'), 'utf8');
  const ada = userOf(discord);
  const table = await ada.press(await ada.type('roll'), '$200');

  first.child.kill('SIGKILL');
  await first.ended;
  await serve({ cwd });
  expect((await ada.press(table, 'My die')).content).toMatch(/You rolled \d. Wallet: \*\*\$300/);
  expect(readFileSync(join(cwd, '.parlor/service-key'), 'utf8')).toBe(key);
});

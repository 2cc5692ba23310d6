import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { TOKEN } from '@parlor/bot/testing';
import { openParlor } from '@parlor/worker/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { cloudflareStandIn } from '../testing/cloudflare.ts';
import { run, scratch, serve } from '../testing/command.ts';
import { discordStandIn, jsonServer } from '../testing/discord.ts';
import { withGlibc } from '../testing/glibc.ts';
import { KEYED } from '../testing/player.ts';

const CHECKS = ['token', 'endpoint', 'commands', 'API', 'key', 'migrations', 'glibc'];
const FROM_THE_FUTURE = "INSERT INTO d1_migrations (name) VALUES ('9999_future.sql')";

/** Each check's line as `verdict: text`, and the checks that found a fault. */
async function doctor(env, cwd) {
  const { code, stdout, stderr } = await run(['doctor'], { env, cwd }).ended;
  const rows = stdout
    .trimEnd()
    .split('\n')
    .map((line) => /^(\S+) +(\S+) +(.*)$/.exec(line));
  const faults = rows.filter(([, verdict]) => verdict === 'FAULT').map(([, , check]) => check);
  expect(rows.map(([, , check]) => check)).toEqual(CHECKS);
  expect([code, stderr]).toEqual([faults.length > 0 ? 1 : 0, '']);
  for (const secret of [TOKEN, KEYED.PARLOR_SERVICE_KEY]) expect(stdout).not.toContain(secret);
  const lines = rows.map(([, verdict, check, text]) => [check, `${verdict}: ${text}`]);
  return { ...Object.fromEntries(lines), faults };
}

function filesIn(folder) {
  const paths = readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
  return paths.filter((path) => statSync(path).isFile());
}

async function stoppedParlor(...statements) {
  const cwd = scratch();
  const parlor = await openParlor({ dataDir: join(cwd, '.parlor') });
  for (const statement of statements) await parlor.sql(statement);
  await parlor.close();
  return cwd;
}

describe('on this machine', () => {
  test('an empty folder with no token has no fault, and stays empty', async () => {
    const cwd = scratch();
    const found = await doctor({}, cwd);
    expect(found.faults).toEqual([]);
    expect(found.token).toMatch(/^skipped: DISCORD_TOKEN is not set/);
    expect(found.API).toMatch(/^skipped: Nothing runs/);
    expect(readdirSync(cwd)).toEqual([]);
  });

  test('a running Parlor with its bot passes, until its key or commands differ', async () => {
    const discord = await discordStandIn();
    const cwd = scratch();
    const { url } = await serve({ cwd, env: discord.env });
    const env = { ...discord.env, PARLOR_PORT: new URL(url).port };
    const found = await doctor(env, cwd);
    for (const check of CHECKS.slice(0, -1)) expect(found[check]).toMatch(/^ok/);

    const fewer = discord.state.commands.filter(({ name }) => name !== 'roll');
    discord.state.commands = fewer;
    const { faults, commands } = await doctor({ ...env, PARLOR_SERVICE_KEY: 'wrong' }, cwd);
    expect(faults).toEqual(['commands', 'key']);
    expect(commands).toMatch(/Missing: \/roll\. Start `parlor serve` again/);
    expect(discord.state.commands).toBe(fewer);
  });

  test("a stopped Parlor's database is read, and not a byte of it changes", async () => {
    const cwd = await stoppedParlor();
    const contents = () => filesIn(cwd).map((path) => [path, readFileSync(path, 'hex')]);
    const before = contents();
    expect((await doctor({}, cwd)).migrations).toMatch(/^ok: All \d+ are applied/);
    expect(contents()).toEqual(before);
  });

  test.each([
    ['DELETE FROM d1_migrations WHERE id > 8', /^ok: `parlor serve` will apply \d+/],
    [FROM_THE_FUTURE, /^FAULT: .*9999_future.*Upgrade Parlor/],
  ])('a stopped database is judged after %s', async (statement, line) => {
    expect((await doctor({}, await stoppedParlor(statement))).migrations).toMatch(line);
  });

  test('a damaged database is a fault', async () => {
    const cwd = await stoppedParlor();
    for (const path of filesIn(join(cwd, '.parlor/d1'))) writeFileSync(path, 'x'.repeat(5000));
    expect((await doctor({}, cwd)).migrations).toMatch(/^FAULT: .*parlor restore/);
  });

  test('another program on the port is named, and is not shown the key', async () => {
    const keys = [];
    const url = await jsonServer(({ headers }) => keys.push(headers.authorization) && [200, {}]);
    const found = await doctor({ ...KEYED, PARLOR_PORT: new URL(url).port });
    expect(found.API).toMatch(/^FAULT: .*PARLOR_PORT/);
    expect(keys).toEqual([undefined]);
  });

  test('a bad token is a fault, and what needs it is skipped', async () => {
    const found = await doctor({ ...(await discordStandIn()).env, DISCORD_TOKEN: 'wrong' });
    expect(found.faults).toEqual(['token']);
    expect(found.commands).toMatch(/^skipped: .*working token/);
  });

  test('a public key needs to be well formed, to be the right one, and to have an endpoint', async () => {
    const discord = await discordStandIn();
    const withKey = async (key) =>
      (await doctor({ ...discord.env, DISCORD_PUBLIC_KEY: key })).endpoint;
    expect(await withKey('abc')).toMatch(/^FAULT: .*64 hexadecimal/);
    expect(await withKey('ab'.repeat(32))).toContain(`Set it to ${discord.publicKey}`);
    expect(await withKey(discord.publicKey)).toMatch(/^FAULT: .*opens no gateway/);

    const { url } = await serve({ env: { ...discord.env, DISCORD_PUBLIC_KEY: discord.publicKey } });
    discord.state.endpoint = `${url}/discord/interactions`;
    expect(await withKey(discord.publicKey)).toMatch(/^ok/);
  });

  test.runIf(process.platform === 'linux')(
    'an old glibc is a fault only if the API is to run here',
    async () => {
      const parlor = await openParlor();
      onTestFinished(() => parlor.close());
      expect((await doctor(withGlibc('2.31'))).faults).toEqual(['glibc']);
      expect((await doctor({ ...withGlibc('2.31'), PARLOR_API_URL: parlor.url })).faults).toEqual(
        [],
      );
    },
  );

  test('a setting that cannot be read is the one fault', async () => {
    const { code, stdout } = await run(['doctor'], { env: { PARLOR_PORT: 'x' } }).ended;
    expect([code, stdout]).toEqual([1, expect.stringMatching(/^FAULT +settings +PARLOR_PORT/)]);
  });
});

describe('a gateway bot', () => {
  test('needs the key, and a database that is neither behind its API nor ahead', async () => {
    const parlor = await openParlor();
    onTestFinished(() => parlor.close());
    const keyless = { ...(await discordStandIn()).env, PARLOR_API_URL: parlor.url };
    const env = { ...keyless, ...KEYED };
    await run(['bot'], { env }).printed(/online/);
    expect((await doctor(env)).faults).toEqual([]);
    expect((await doctor(keyless)).faults).toEqual(['key']);

    await parlor.sql(FROM_THE_FUTURE);
    expect((await doctor(env)).migrations).toMatch(/^FAULT: .*Upgrade the API/);
    await parlor.sql('DROP TABLE d1_migrations');
    await parlor.sql('DROP TABLE wallets');
    const found = await doctor(env);
    expect(found.faults).toEqual(['API', 'migrations']);
    expect(found.migrations).toMatch(/lacks \d+, from 0000_books.sql on. Run `npm run deploy`/);
  });

  test('is told of an API that is older, or gone', async () => {
    const older = await jsonServer(({ url }) =>
      url === '/v1/health' ? [200, { ok: true }] : [404, {}],
    );
    expect((await doctor({ ...KEYED, PARLOR_API_URL: older })).migrations).toMatch(
      /^FAULT: .*older/,
    );
    const gone = await openParlor();
    await gone.close();
    expect((await doctor({ ...KEYED, PARLOR_API_URL: gone.url })).faults).toEqual(['API']);
  });

  test('is told when Discord sends interactions elsewhere', async () => {
    const discord = await discordStandIn();
    const url = await jsonServer(() => [404, {}]);
    discord.state.endpoint = `${url}/other/discord/interactions`;
    const found = await doctor({ ...discord.env, PARLOR_API_URL: url });
    expect(found.endpoint).toMatch(/^FAULT: .*gets nothing.*--no-bot/);
    discord.state.endpoint = `${url}/hook`;
    expect((await doctor(discord.env)).endpoint).toMatch(/^FAULT: .*not Parlor's/);
  });
});

test('a deployment is found by its endpoint, and each half of a lost bot is named', async () => {
  const discord = await discordStandIn();
  const cloud = cloudflareStandIn();
  const serviceKey = KEYED.PARLOR_SERVICE_KEY;
  await cloud.deploy({
    bot: true,
    settings: { token: TOKEN, discordApiUrl: discord.url, serviceKey },
  });
  const env = { ...discord.env, ...KEYED };
  const found = await doctor(env);
  for (const check of CHECKS.slice(0, -1)) expect(found[check]).toMatch(/^ok/);
  expect(found.API).toContain(cloud.url);
  expect(await doctor(discord.env)).toMatchObject({
    faults: [],
    key: expect.stringMatching(/^skipped/),
  });

  const { endpoint } = discord.state;
  discord.state.endpoint = null;
  const unsent = await doctor({ ...env, PARLOR_API_URL: cloud.url });
  expect(unsent.endpoint).toMatch(/^FAULT: The Worker has the bot.*--bot/);

  discord.state.endpoint = endpoint;
  delete cloud.secrets.DISCORD_PUBLIC_KEY;
  await cloud.publish();
  expect((await doctor(env)).endpoint).toMatch(/^FAULT: .*answers 404.*--bot/);
});

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { PARLOR, run } from '../testing/command.ts';
import { discordStandIn } from '../testing/discord.ts';
import { KEYED } from '../testing/player.ts';

describe.each(['bot', 'serve'])('parlor %s', (command) => {
  test('says where Discord sends interactions, if not to it, and changes nothing', async () => {
    const discord = await discordStandIn();
    const endpoint = 'https://parlor.invalid/discord/interactions';
    discord.state.endpoint = endpoint;
    const parlor = run([command], { env: { ...KEYED, ...discord.env } });
    await parlor.printed(/will get none.*--no-bot.*Interactions Endpoint URL/);
    expect(parlor.output.stderr).toContain(endpoint);
    expect(discord.state.endpoint).toBe(endpoint);
  });

  test('says why and exits with 1 when Discord closes the gateway for good', async () => {
    const discord = await discordStandIn();
    const parlor = run([command], { env: { ...KEYED, ...discord.env } });
    await parlor.printed(command === 'bot' ? /online/ : /Parlor is at/);
    discord.dropConnections(4004);
    const { code, stderr } = await parlor.ended;
    expect(code).toBe(1);
    expect(stderr).toMatch(/^Discord closed the bot's connection \(4004\)[^\n]*Reset Token\.\n$/);
    expect(discord.state.identified).toHaveLength(1);
  });
});

test("the systemd unit cannot use up Discord's 1,000 logins a day", () => {
  const unit = readFileSync(join(PARLOR, '../../deploy/parlor-bot.service'), 'utf8');
  const [, seconds] = /^RestartSec=(\d+)$/m.exec(unit);
  expect(86_400 / seconds).toBeLessThan(1000);
});

import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { run, scratch } from './testing/command.ts';
import { discordStandIn } from './testing/discord.ts';
import { withGlibc } from './testing/glibc.ts';
import { KEYED } from './testing/player.ts';

describe.runIf(process.platform === 'linux')('on Linux', () => {
  test.each([
    [['serve'], '2.31', 'has 2.31.'],
    [['serve'], undefined, 'musl'],
    [['backup', 'all.sql'], '2.9', 'has 2.9.'],
    [['restore', 'all.sql'], '2.34', 'has 2.34.'],
  ])('%s with glibc %s gets one line, and makes nothing', async (words, version, found) => {
    const cwd = scratch();
    const { code, stdout, stderr } = await run(words, { cwd, env: withGlibc(version) }).ended;
    expect([code, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(/^workerd[^\n]* needs glibc 2\.35[^\n]*Debian 12[^\n]*\n$/);
    expect(stderr).toContain(found);
    expect(readdirSync(cwd)).toEqual([]);
  });

  test.each(['2.35', '2.100', '3.0'])('glibc %s is enough', async (version) => {
    const { stderr } = await run(['backup', 'all.sql'], { env: withGlibc(version) }).ended;
    expect(stderr).toContain('There is no database');
  });

  test('the scorer and the gateway bot run with an older glibc', async () => {
    const env = { ...withGlibc('2.31'), ...KEYED, ...(await discordStandIn()).env };
    expect((await run(['bowling', 'XXXXXXXXXXXX'], { env }).ended).stdout).toContain('300');
    await run(['bot'], { env }).printed(/online/);
  });
});

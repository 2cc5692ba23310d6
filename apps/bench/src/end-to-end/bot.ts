import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { drawPng, openDiscord, TOKEN, type User, userOf } from '@parlor/bot/testing';
import { scoreSheet } from '@parlor/core';
import { scoreCardPicture } from '@parlor/pictures';
import { SERVICE_KEY } from '@parlor/worker/testing';
import { alternate, type Figure, median } from '../measure.ts';
import { DIST, inWorkerd } from './workerd.ts';

const sheet = 'XX801044XXXXX3/';
const INTERACTIONS = 10_000;
const AT_ONCE = 10;

/** The built bot, in a process of its own. */
function withBot(
  measure: (newUser: () => User, pid: number) => Promise<Figure[]>,
): Promise<Figure[]> {
  return inWorkerd(async (parlor) => {
    const discord = await openDiscord();
    const settings = {
      DISCORD_TOKEN: TOKEN,
      DISCORD_API_URL: discord.url,
      PARLOR_API_URL: parlor.url,
      PARLOR_SERVICE_KEY: SERVICE_KEY,
    };
    const bot = spawn(process.execPath, [join(DIST, 'parlor.js'), 'bot'], {
      env: { ...process.env, ...settings },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    try {
      await once(bot.stdout, 'data');
      if (bot.pid === undefined) throw new Error('The bot did not start.');
      return await measure(() => userOf(discord, { lingers: 0 }), bot.pid);
    } finally {
      bot.kill();
      await once(bot, 'exit');
      await discord.close();
    }
  });
}

export const bot = (): Promise<Figure[]> =>
  withBot(async (newUser) => {
    const fonts = join(DIST, 'assets/private/fonts');
    const score = scoreSheet(sheet);
    if (!score.ok) throw new Error(score.error.detail);
    const { svg } = scoreCardPicture(score.value);
    const { ratio, ours, baseline } = await alternate(
      () => newUser().type('bowling', { sheet }),
      () => drawPng(svg, fonts),
      41,
    );

    const replies = await Promise.all(
      Array.from({ length: 200 }, () => newUser().type('roll', { bet: '1' })),
    );
    const slowest = Math.max(
      ...replies.map(({ exchange }) => exchange.acknowledgement?.after ?? Infinity),
    );
    const drawn = replies.filter(({ files }) => files.length === 1).length;
    return [
      {
        work: 'command to picture through the bot, beside drawing it alone',
        measured: `${(1 / ratio).toFixed(1)} times (${ours.toFixed(0)} ms and ${baseline.toFixed(0)} ms)`,
        target: '5 times at most',
        holds: 1 / ratio <= 5,
      },
      {
        work: '200 commands at once',
        measured: `${drawn} pictures, the slowest acknowledged after ${slowest.toFixed(0)} ms`,
        target: 'all within 3,000 ms',
        holds: slowest < 3000 && drawn === 200,
      },
    ];
  });

/** Ten interactions, of which six draw a picture. */
async function visit(user: User): Promise<void> {
  await user.type('bowling', { sheet });
  await user.press(await user.press(await user.type('roll'), '$100'), 'My die');
  const game = await user.type('yahtzee');
  for (const die of [0, 1, 2]) await user.press(game, die);
  await user.type('daily');
  await user.type('trivia');
}

export const memory = (): Promise<Figure[]> =>
  withBot(async (newUser, pid) => {
    const megabytes: number[] = [];
    for (let done = 0; done < INTERACTIONS; done += 10 * AT_ONCE) {
      await Promise.all(Array.from({ length: AT_ONCE }, () => visit(newUser())));
      const resident = Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) / 1024;
      megabytes.push(resident);
      if (megabytes.length % 10 === 0) {
        console.log(`  ${done + 10 * AT_ONCE} interactions: ${resident.toFixed(0)} MB`);
      }
    }
    const quarter = megabytes.length / 4;
    const early = median(megabytes.slice(quarter, 2 * quarter));
    const late = median(megabytes.slice(-quarter));
    const peak = Math.max(...megabytes);
    const measured = `${early.toFixed(0)} MB in the second quarter, ${late.toFixed(0)} MB in the last, ${peak.toFixed(0)} MB at most`;
    return [
      {
        work: "the bot's memory over 10,000 interactions",
        measured,
        target: 'flat within 5%, and under 250 MB',
        holds: late <= 1.05 * early && peak < 250,
      },
    ];
  });

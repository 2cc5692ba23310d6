import { execFileSync } from 'node:child_process';
import { type User, userOf } from '@parlor/bot/testing';
import { type Figure, median } from '../measure.ts';
import { byGateway } from './ways.ts';

const sheet = 'XX801044XXXXX3/';
const INTERACTIONS = 10_000;
const AT_ONCE = 10;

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
  byGateway(async ({ discord, pid }) => {
    const newUser = () => userOf(discord, { lingers: 0 });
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
        work: "the gateway bot's memory over 10,000 interactions",
        measured,
        target: 'flat within 5%, and under 250 MB',
        holds: late <= 1.05 * early && peak < 250,
      },
    ];
  });

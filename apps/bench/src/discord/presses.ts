import { setTimeout as sleep } from 'node:timers/promises';
import { labels, userOf } from '@parlor/bot/testing';
import type { Figure } from '../measure.ts';
import { byGateway, type Stage, WAYS } from './ways.ts';

const VOTERS = 1000;
/** When the votes are pressed, in milliseconds before the deadline. */
const FIRST_VOTE = 4000;
const LAST_VOTE = 2000;
const LONGEST_WAIT_MS = 120_000;

async function lateVotes(way: string, { discord, parlor }: Stage): Promise<Figure> {
  const host = userOf(discord);
  const party = await host.type('trivia', { mode: 'party' });
  const [show] = await parlor.sql("SELECT state ->> 'deadline' AS deadline FROM games");
  const deadline = Number(show?.deadline);

  const votes = await Promise.all(
    Array.from({ length: VOTERS }, async (_, at) => {
      const pressedAt = deadline - FIRST_VOTE + ((FIRST_VOTE - LAST_VOTE) * at) / VOTERS;
      await sleep(pressedAt - Date.now());
      // This process can fall behind, as Discord would not.
      const lag = Math.round(Date.now() - pressedAt);
      return userOf(discord, { guild: host.guild, lag }).press(party, 'A');
    }),
  );
  while (labels(party.live).includes('Reveal') && Date.now() < deadline + LONGEST_WAIT_MS) {
    await sleep(50);
  }
  const seconds = (Date.now() - deadline) / 1000;
  const counted = Number(
    /of (?<all>[\d,]+) answers/.exec(party.live.content)?.groups?.all?.replace(',', ''),
  );
  const slowest = Math.max(
    ...votes.map(({ exchange }) => exchange.acknowledgement?.after ?? Infinity),
  );
  return {
    work: `1,000 votes pressed 2 to 4 s before the deadline, by ${way}`,
    measured:
      `${counted} counted, shown ${seconds.toFixed(1)} s after the deadline, ` +
      `the slowest acknowledged after ${slowest.toFixed(0)} ms`,
    target: 'all counted',
    holds: counted === VOTERS,
  };
}

async function withApiDown({ discord, parlor }: Stage): Promise<Figure> {
  const user = userOf(discord);
  const game = await user.type('yahtzee');
  await parlor.close();
  const started = performance.now();
  await Promise.all([0, 1, 2, 3, 4].map((die) => user.press(game, die)));
  const slowest = performance.now() - started;
  return {
    work: 'five presses on one message, with the API down',
    measured: `the last answered after ${slowest.toFixed(0)} ms`,
    target: 'within 5,000 ms',
    holds: slowest < 5000,
  };
}

export async function presses(): Promise<Figure[]> {
  const figures = [await byGateway(withApiDown)];
  for (const [way, by] of Object.entries(WAYS))
    figures.push(await by((stage) => lateVotes(way, stage)));
  return figures;
}

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { drawPng, snowflake, userOf } from '@parlor/bot/testing';
import { scoreSheet } from '@parlor/core';
import { scoreCardPicture } from '@parlor/pictures';
import { DIST } from '../end-to-end/workerd.ts';
import { alternate, type Figure } from '../measure.ts';
import { byGateway, byWorker, type Stage, WAYS } from './ways.ts';

const sheet = 'XX801044XXXXX3/';
const ROUNDS = 41;
const CHANNELS = 20;
const ACKNOWLEDGE_MS = 3000;

/** Each call is by another user, in one channel. */
function scorerOn({ discord }: Stage) {
  const guild = snowflake();
  return (name = 'Ada') => userOf(discord, { name, guild }).type('bowling', { sheet });
}

function timesFigure(work: string, most: number, times: Awaited<ReturnType<typeof alternate>>) {
  const { ratio, ours, baseline } = times;
  return {
    work,
    measured: `${(1 / ratio).toFixed(1)} times (${ours.toFixed(0)} ms and ${baseline.toFixed(0)} ms)`,
    target: `${most} times at most`,
    holds: 1 / ratio <= most,
  };
}

async function toPicture(gateway: Stage, worker: Stage): Promise<Figure[]> {
  const score = scoreSheet(sheet);
  if (!score.ok) throw new Error(score.error.detail);
  const { svg } = scoreCardPicture(score.value);
  const drawAlone = () => drawPng(svg, join(DIST, 'assets/private/fonts'));
  return [
    timesFigure(
      'command to picture through the gateway bot, beside drawing it alone',
      5,
      await alternate(scorerOn(gateway), drawAlone, ROUNDS),
    ),
    timesFigure(
      "command to picture through the Worker, beside the gateway bot's",
      2,
      await alternate(scorerOn(worker), scorerOn(gateway), ROUNDS),
    ),
  ];
}

async function firstCommand({ discord }: Stage): Promise<Figure> {
  const { exchange } = await userOf(discord, { name: '李雷' }).type('yahtzee', {
    opponent: 'optimal',
  });
  const after = exchange.acknowledgement?.after ?? Infinity;
  return {
    work: "a cold Worker's first command, with the solver's table and the Chinese font",
    measured: `acknowledged after ${after.toFixed(0)} ms`,
    target: 'within 3,000 ms',
    holds: after < ACKNOWLEDGE_MS,
  };
}

/** The bot has answered nothing before. */
async function crowd(way: string, { discord }: Stage): Promise<Figure> {
  const guilds = Array.from({ length: CHANNELS }, () => snowflake());
  const started = performance.now();
  const replies = await Promise.all(
    Array.from({ length: 200 }, (_, at) =>
      userOf(discord, { guild: guilds[at % CHANNELS] }).type('roll', { bet: '1' }),
    ),
  );
  const seconds = (performance.now() - started) / 1000;
  const slowest = Math.max(
    ...replies.map(({ exchange }) => exchange.acknowledgement?.after ?? Infinity),
  );
  const drawn = replies.filter(({ files }) => files.length === 1).length;
  return {
    work: `200 commands at once over ${CHANNELS} channels, by ${way}, from cold`,
    measured: `${drawn} pictures in ${seconds.toFixed(1)} s, the slowest acknowledged after ${slowest.toFixed(0)} ms`,
    target: 'all within 3,000 ms',
    holds: slowest < ACKNOWLEDGE_MS && drawn === 200,
  };
}

function bundle(): Figure {
  const sizes = ['worker.js', 'resvg.wasm'].map(
    (file) => gzipSync(readFileSync(join(DIST, file))).length,
  );
  const megabytes = sizes.reduce((sum, size) => sum + size) / 1e6;
  return {
    work: "the Worker's bundle, gzipped",
    measured: `${megabytes.toFixed(2)} MB`,
    target: 'under 2 MB',
    holds: megabytes < 2,
  };
}

export async function bot(): Promise<Figure[]> {
  const figures = await byGateway((gateway) => byWorker((worker) => toPicture(gateway, worker)));
  figures.push(await byWorker(firstCommand));
  for (const [way, by] of Object.entries(WAYS))
    figures.push(await by((stage) => crowd(way, stage)));
  return [...figures, bundle()];
}

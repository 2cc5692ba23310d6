import { SERVICE_KEY } from '@parlor/worker/testing';
import { alternate, type Figure } from '../measure.ts';
import { costOf, inWorkerd, type LoadRequest, load } from './workerd.ts';

const WALLETS = 200;
const METERED_ROUNDS = 50;
const perSecond = (count: number, milliseconds: number): string =>
  `${Math.round((1000 * count) / milliseconds)}/s`;

export const http = (): Promise<Figure[]> =>
  inWorkerd(async ({ url }) => {
    const count = 2000;
    const get = (path: string) => () => load(url, count, () => ({ path }));
    const { ratio, ours, baseline } = await alternate(
      get('/v1/bowling/score?sheet=XX801044XXXXX3/'),
      get('/bare/route?sheet=XX801044XXXXX3/'),
    );
    const measured = `${ratio.toFixed(2)} of its rate (${perSecond(count, ours)} and ${perSecond(count, baseline)})`;
    return [
      {
        work: 'scoring over HTTP, beside a bare Hono route',
        measured,
        target: '0.8',
        holds: ratio >= 0.8,
      },
    ];
  });

export const casino = (): Promise<Figure[]> =>
  inWorkerd(async (parlor) => {
    await parlor.sql('CREATE TABLE bare_wallets (id TEXT PRIMARY KEY, balance INTEGER)');
    await parlor.sql(
      'CREATE TABLE bare_ledger (id INTEGER PRIMARY KEY, wallet TEXT, amount INTEGER)',
    );
    for (let id = 0; id < WALLETS; id++) {
      await parlor.sql('INSERT INTO bare_wallets VALUES (?, 0)', String(id));
    }

    const count = 2 * WALLETS;
    const post = (sent: number, path: string): LoadRequest => ({
      path,
      method: 'POST',
      body: '{"bet":1,"play":true}',
      headers: {
        Authorization: `Bearer ${SERVICE_KEY}`,
        'Content-Type': 'application/json',
        'Parlor-Room': 'bench',
        'Parlor-Player': String(sent % WALLETS),
        'Idempotency-Key': crypto.randomUUID(),
      },
    });
    const { ratio, ours, baseline } = await alternate(
      () => load(parlor.url, count, (sent) => post(sent, '/v1/casino/rounds')),
      () => load(parlor.url, count, (sent) => post(sent, `/bare/batch?id=${sent % WALLETS}`)),
    );

    let trips = 0;
    let written = 0;
    for (let id = 0; id < METERED_ROUNDS; id++) {
      const player = parlor.player('bench', String(id));
      const round = await player.post('/v1/casino/rounds', { bet: 1, play: true }, { Meter: '1' });
      const cost = costOf(round);
      trips = Math.max(trips, cost.trips);
      written = Math.max(written, cost.written);
    }
    const measured = `${ratio.toFixed(2)} of its rate (${perSecond(count, ours)} and ${perSecond(count, baseline)})`;
    return [
      {
        work: 'a casino round over 200 wallets, beside a bare two-statement D1 batch',
        measured,
        target: '0.4',
        holds: ratio >= 0.4,
      },
      {
        work: 'its D1 round trips, and rows written',
        measured: `${trips}, and at most ${written}`,
        target: '2, and 14',
        holds: trips <= 2 && written <= 14,
      },
    ];
  });

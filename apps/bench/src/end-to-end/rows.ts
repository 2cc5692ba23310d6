import type { TestPlayer } from '@parlor/worker/testing';
import type { Figure } from '../measure.ts';
import type { Cost } from './metered-worker.ts';
import { inWorkerd } from './workerd.ts';

const GAMES_EACH = 10;
/** Deleting a receipt a day later writes to its table and to its index. */
const ROWS_TO_FORGET = 2;
const FREE_DAY = { requests: 100_000, written: 100_000, read: 5_000_000 };

interface Game {
  readonly id: string;
  readonly turn?: { readonly choices: readonly { readonly box: string }[] } | null;
}

type Post = (path: string, body: object, as?: TestPlayer) => Promise<Game>;

const GAMES: Record<string, (post: Post, other: TestPlayer) => Promise<unknown>> = {
  'a casino round at once': (post) => post('/v1/casino/rounds', { bet: 1, play: true }),

  async 'a casino round by buttons'(post) {
    const { id } = await post('/v1/casino/rounds', { bet: 1 });
    for (const move of ['casino', 'player', 'winner']) {
      await post(`/v1/casino/rounds/${id}/moves`, { move });
    }
  },

  async 'a duel'(post, other) {
    const { id } = await post('/v1/duels', { bet: 1 });
    await post(`/v1/duels/${id}/moves`, { move: 'accept' }, other);
  },

  async 'a show'(post) {
    const { id } = await post('/v1/trivia/shows', {});
    for (const choice of 'abcab')
      await post(`/v1/trivia/shows/${id}/moves`, { move: 'answer', choice });
  },

  async 'solo Yahtzee, with one re-roll a turn and no holds'(post) {
    let game = await post('/v1/yahtzee/games', {});
    const moves = `/v1/yahtzee/games/${game.id}/moves`;
    while (game.turn) {
      const { turn } = await post(moves, { move: 'roll', keep: [] });
      game = await post(moves, { move: 'score', box: turn?.choices[0]?.box });
    }
  },
};

/** What each game spends of the free plan's day, by D1's own counts. */
export const rows = (): Promise<Figure[]> =>
  inWorkerd(async (parlor) => {
    const figures: Figure[] = [];
    for (const [work, play] of Object.entries(GAMES)) {
      const player = parlor.player();
      const other = parlor.player(player.room);
      for (const each of [player, other]) await each.get('/v1/wallet');
      const spent = { requests: 0, written: 0, read: 0 };
      const post: Post = async (path, body, as = player) => {
        const answer = await as.post<Game>(path, body, { Meter: 'rows' });
        if (answer.status !== 200) throw new Error(`${path}: ${answer.text}`);
        const cost: Cost = JSON.parse(answer.headers.get('Cost') ?? '');
        spent.requests++;
        spent.written += cost.written + ROWS_TO_FORGET;
        spent.read += cost.read;
        return answer.body;
      };
      for (let played = 0; played < GAMES_EACH; played++) await play(post, other);

      const each = (what: keyof typeof spent): number => Math.round(spent[what] / GAMES_EACH);
      const perDay = (what: keyof typeof spent): number => Math.floor(FREE_DAY[what] / each(what));
      figures.push({
        work: `the free plan's day, for ${work}`,
        measured: `${each('requests')} requests, ${each('written')} rows written, ${each('read')} read: ${perDay('written')} a day`,
        target: 'the rows written run out first',
        holds: perDay('written') < Math.min(perDay('read'), perDay('requests')),
      });
    }
    return figures;
  });

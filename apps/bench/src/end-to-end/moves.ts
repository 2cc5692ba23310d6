import type { TestPlayer } from '@parlor/worker/testing';
import { type Figure, percentile } from '../measure.ts';
import { costOf, inWorkerd } from './workerd.ts';

const GAMES = 40;
const WARM_UP = 5;

/** The fields of the three games' views that playing them takes. */
interface GameView {
  readonly id: string;
  readonly turn?: { readonly choices: readonly { readonly box: string }[] } | null;
  readonly question?: object | null;
}

/** Takes a kind of move, and the milliseconds for which one kept the Worker busy. */
type Note = (kind: string, busy: number) => void;

async function playEveryGame(player: TestPlayer, note: Note): Promise<void> {
  const post = async (kind: string, path: string, body: object): Promise<GameView> => {
    const answer = await player.post<GameView>(path, body, { Meter: '1' });
    if (answer.status !== 200) throw new Error(answer.text);
    note(kind, costOf(answer).busy);
    return answer.body;
  };
  const round = await post('a bet', '/v1/casino/rounds', { bet: 1 });
  for (const move of ['casino', 'player', 'winner']) {
    await post('a casino move', `/v1/casino/rounds/${round.id}/moves`, { move });
  }

  let game = await post('starting Yahtzee', '/v1/yahtzee/games', {
    rules: 'official',
    computers: Array(5).fill('optimal'),
  });
  const moves = `/v1/yahtzee/games/${game.id}/moves`;
  while (game.turn) {
    game = await post('a Yahtzee roll', moves, { move: 'roll', keep: [] });
    game = await post("a Yahtzee box, then five optimal computers' turns", moves, {
      move: 'score',
      box: game.turn?.choices[0]?.box,
    });
  }

  let show = await post('starting a show', '/v1/trivia/shows', {});
  while (show.question) {
    show = await post('an answer', `/v1/trivia/shows/${show.id}/moves`, {
      move: 'answer',
      choice: 'a',
    });
  }
}

/** One request at a time, so that the time for which the Worker is not waiting is all its own. */
export const moves = (): Promise<Figure[]> =>
  inWorkerd(async (parlor) => {
    const player = parlor.player();
    for (let game = 0; game < WARM_UP; game++) await playEveryGame(player, () => undefined);
    const times = new Map<string, number[]>();
    const note: Note = (kind, busy) => {
      const earlier = times.get(kind) ?? [];
      times.set(kind, [...earlier, busy]);
    };
    for (let game = 0; game < GAMES; game++) await playEveryGame(player, note);

    const kinds = [...times].map(([kind, all]) => ({
      kind,
      mean: all.reduce((sum, busy) => sum + busy) / all.length,
      high: percentile(all, 0.95),
    }));
    const [costliest] = kinds.sort((a, b) => b.high - a.high || b.mean - a.mean);
    if (!costliest) throw new Error('No move was measured.');
    const { kind, mean, high } = costliest;
    const measured = `mean ${mean.toFixed(1)} ms, 95th percentile ${high.toFixed(0)} ms`;
    return [
      {
        work: `CPU for the costliest move: ${kind}`,
        measured,
        target: 'under 10 ms',
        holds: high < 10,
      },
    ];
  });

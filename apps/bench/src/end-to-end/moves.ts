import { costOf, inWorkerd } from './workerd.ts';

const GAMES = 40;
const WARM_UP = 5;

async function playEveryGame(player, note) {
  const post = async (kind, path, body) => {
    const answer = await player.post(path, body, { Meter: '1' });
    if (answer.status !== 200) throw new Error(answer.text);
    note(kind, costOf(answer).busy);
    return answer.body;
  };
  const round = await post('a bet', '/v1/casino/rounds', { bet: 1 });
  for (const move of ['casino', 'player', 'winner'])
    await post('a casino move', `/v1/casino/rounds/${round.id}/moves`, { move });

  let game = await post('starting Yahtzee', '/v1/yahtzee/games', {
    rules: 'official',
    computers: Array(5).fill('optimal'),
  });
  const moves = `/v1/yahtzee/games/${game.id}/moves`;
  while (game.turn) {
    game = await post('a Yahtzee roll', moves, { move: 'roll', keep: [] });
    game = await post("a Yahtzee box, then five optimal computers' turns", moves, {
      move: 'score',
      box: game.turn.choices[0].box,
    });
  }

  let show = await post('starting a show', '/v1/trivia/shows', {});
  while (show.question)
    show = await post('an answer', `/v1/trivia/shows/${show.id}/moves`, {
      move: 'answer',
      choice: 'a',
    });
}

/** One request at a time, so that the time for which the Worker is not waiting is all its own. */
export const moves = () =>
  inWorkerd(async (parlor) => {
    const player = parlor.player();
    const times = new Map();
    for (let game = -WARM_UP; game < GAMES; game++) {
      await playEveryGame(
        player,
        (kind, busy) => game >= 0 && times.set(kind, [...(times.get(kind) ?? []), busy]),
      );
    }
    const kinds = [...times].map(([kind, all]) => ({
      kind,
      mean: all.reduce((sum, busy) => sum + busy) / all.length,
      high: all.toSorted((a, b) => a - b)[Math.floor(all.length * 0.95)],
    }));
    const [{ kind, mean, high }] = kinds.sort((a, b) => b.high - a.high || b.mean - a.mean);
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

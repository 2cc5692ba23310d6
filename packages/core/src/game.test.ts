import { describe, expect, test } from 'vitest';
import { CASINO_MOVES, casino } from './casino/casino.ts';
import { seededRandom } from './fair/random.ts';
import { contextOf, SECRET } from './testing/context.ts';
import { trivia } from './trivia/trivia.ts';
import { BOXES } from './yahtzee/boxes.ts';
import { yahtzee } from './yahtzee/yahtzee.ts';

const seeds = { secret: SECRET, clientSeed: '' };
const questions = [0, 1, 2, 3, 4].map((at) => ({
  text: `question ${at}`,
  choices: ['x', 'y', 'z'],
  answer: 'b',
  picture: null,
}));

/** A new game belongs in this list: how it starts, moves good and bad, and what its view must hide while it is on. */
const GAMES = [
  [casino, { bet: 100, seeds }, CASINO_MOVES, () => SECRET],
  [
    yahtzee,
    { rules: 'official', computers: ['greedy'], open: false, seeds },
    [
      ...BOXES.map((box) => ({ move: 'score', box })),
      { move: 'roll', keep: [1] },
      { move: 'hold', die: 0 },
      { move: 'begin' },
    ],
    () => SECRET,
  ],
  [
    trivia,
    { mode: 'solo', questions, pays: true },
    [...'abcd'].map((choice) => ({ move: 'answer', choice })),
    (show) => `question ${show.marked.length + 1}`,
  ],
];

describe.each(GAMES.map((entry) => [entry[0].kind, ...entry]))(
  'the laws of every game: %s',
  (kind, game, options, moves, hidden) => {
    const context = contextOf();
    const shown = (state) =>
      JSON.stringify(game.view(state, { player: 'ada', ballots: {}, nameOf: String }));

    /** Every state of one game played at random, each as it would come back from storage. */
    function playThrough() {
      const random = seededRandom(kind);
      const states = [game.start(options, context).value.state];
      while (game.status(states.at(-1)) !== 'over') {
        const before = JSON.stringify(states.at(-1));
        const step = game.apply(states.at(-1), moves[Math.floor(random() * moves.length)], context);
        expect(JSON.stringify(states.at(-1))).toBe(before);
        if (step.ok) states.push(JSON.parse(JSON.stringify(step.value.state)));
      }
      return states;
    }

    test('no move changes its state in place, and no view shows a secret early', () => {
      for (const state of playThrough().slice(0, -1))
        expect(shown(state)).not.toContain(hidden(state));
    });

    test('a stranger can neither look nor move, and nobody can once it is over', () => {
      const states = playThrough();
      expect(game.view(states[0], { player: 'eve' }).error.code).toBe('not-yours');
      for (const move of moves) {
        expect(game.apply(states[0], move, contextOf({ player: 'eve' })).error.code).toBe(
          'not-yours',
        );
        expect(game.apply(states.at(-1), move, context).ok).toBe(false);
      }
    });

    test('it can be abandoned at any point', () => {
      for (const state of playThrough().slice(0, -1))
        expect(game.status(game.abandon(state, context).state)).toBe('over');
    });
  },
);

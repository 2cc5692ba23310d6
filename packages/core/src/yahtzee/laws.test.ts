import { SECRET } from '../testing/context.ts';
import { testLaws } from '../testing/laws.ts';
import { BOXES } from './boxes.ts';
import { yahtzee } from './yahtzee.ts';

const moves = [
  ...BOXES.map((box) => ({ move: 'score', box })),
  { move: 'roll', keep: [] },
  { move: 'hold', die: 0 },
  { move: 'join', seed: 'b' },
  { move: 'add-computer', computer: 'in-order' },
  ...['hint', 'begin', 'replace', 'leave'].map((move) => ({ move })),
];

testLaws('yahtzee', yahtzee, {
  options: {
    rules: 'official',
    computers: ['greedy'],
    open: true,
    seeds: { secret: SECRET, clientSeed: '' },
  },
  moves,
  // Ada may leave a table that is waiting, and can then no longer look once it has begun.
  viewers: (table) => table.seats.flatMap(({ player }) => player ?? []),
  secrets: () => [SECRET],
});

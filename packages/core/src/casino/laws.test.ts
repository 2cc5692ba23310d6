import { SECRET } from '../testing/context.ts';
import { testLaws } from '../testing/laws.ts';
import { CASINO_MOVES, casino } from './casino.ts';

testLaws('casino', casino, {
  options: { bet: 100, seeds: { secret: SECRET, clientSeed: '' } },
  moves: CASINO_MOVES.map((move) => ({ move })),
  secrets: () => [SECRET],
});

import { SECRET } from '../testing/context.ts';
import { testLaws } from '../testing/laws.ts';
import { duel } from './duel.ts';

const seeds = { secret: SECRET, clientSeed: 'a' };
const laws = {
  moves: [{ move: 'accept', seed: 'b' }, { move: 'decline' }, { move: 'cancel' }],
  viewers: () => ['ada', 'bob', 'eve'],
  secrets: () => [SECRET],
};

testLaws('open duel', duel, { ...laws, options: { bet: 100, against: null, seeds } });
testLaws('duel with Bob', duel, { ...laws, options: { bet: 100, against: 'bob', seeds } });

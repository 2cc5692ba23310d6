import { expect, test } from 'vitest';
import { checkProof } from '../fair/check.ts';
import { settingsOf } from '../room/settings.ts';
import { contextOf, SECRET } from '../testing/context.ts';
import { duel } from './duel.ts';

const waiting = duel.start(
  { bet: 100, against: null, seeds: { secret: SECRET, clientSeed: 'a' } },
  contextOf(),
).value.state;
const accept = (seed, context) =>
  duel.apply(waiting, { move: 'accept', seed }, contextOf({ player: 'bob', ...context }));
const view = (state) => duel.view(state, { player: 'eve', nameOf: String }).value;

test("the higher die takes both stakes, a tie rolls again, and the taker's seed decides", () => {
  const wins = [0, 0];
  let ties = 0;
  for (let seed = 0; seed < 600; seed++) {
    const { state, payments } = accept(String(seed)).value;
    const { rolls, winner } = view(state);
    const [challengers, takers] = rolls.at(-1);
    expect(rolls.slice(0, -1).every(([one, other]) => one === other)).toBe(true);
    expect(winner).toBe([challengers > takers, takers > challengers].indexOf(true));
    expect(payments).toMatchObject([
      { player: 'bob', amount: -100 },
      { player: ['ada', 'bob'][winner], amount: 200 },
    ]);
    const { proof, claims } = duel.evidence(view(state));
    expect(checkProof(proof, claims).fair).toBe(true);
    wins[winner]++;
    ties += rolls.length - 1;
  }
  expect(Math.min(...wins)).toBeGreaterThan(250);
  expect(ties).toBeGreaterThan(60);
});

test.each([
  [{ balance: 99 }, 'not-enough-money'],
  [{ now: 600_000 }, 'wrong-moment'],
  [{ player: 'ada' }, 'not-yours'],
  [{ settings: settingsOf({ maxBet: 50 }) }, 'over-max-bet'],
  [{ settings: settingsOf({ duel: false }) }, 'switched-off'],
])('it cannot be accepted with %j', (context, code) => {
  expect(accept('b', context).error.code).toBe(code);
});

test('duels start off where giving is off, until a manager says otherwise', () => {
  expect([settingsOf({ give: false }).duel, settingsOf({ give: false, duel: true }).duel]).toEqual([
    false,
    true,
  ]);
});

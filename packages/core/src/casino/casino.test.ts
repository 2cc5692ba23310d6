import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../room/settings.ts';
import { contextOf, seedsRolling } from '../testing/context.ts';
import { casino } from './casino.ts';

const play = (dice, changes) =>
  casino.start({ bet: 200, seeds: seedsRolling(...dice), play: true }, contextOf(changes)).value;
const amounts = ({ payments }) => payments.map(({ amount }) => amount);

test.each([
  [[2, 5], 'win', 200, [-200, 400]],
  [[5, 2], 'lose', -200, [-200]],
  [[3, 3], 'tie', 1_000_000, [-200, 1_000_200]],
])(
  'dice %j are a %s, and the stake is paid apart from the payout',
  (dice, outcome, net, payments) => {
    expect(casino.view(play(dice).state, { player: 'ada' }).value).toMatchObject({
      casino: dice[0],
      player: dice[1],
      outcome,
      net,
    });
    expect(amounts(play(dice))).toEqual(payments);
  },
);

test.each([
  [{ pays: 'push' }, 0],
  [{ pays: 'house' }, -200],
  [{ pays: 'multiple', times: 3 }, 600],
])('under %j a tie nets %i', (tie, net) => {
  expect(play([1, 1], { settings: { ...DEFAULT_SETTINGS, tie } }).state.result.net).toBe(net);
});

test('a payout that would pass the cap ends the round and pays what fits', () => {
  expect(play([4, 4], { balance: 10 ** 15 - 7 }).state.result).toEqual({
    outcome: 'tie',
    net: 7,
    capped: true,
  });
});

test('each die rolls once, in either order, and the winner is named last', () => {
  let { state } = casino.start({ bet: 100, seeds: seedsRolling(1, 6) }, contextOf()).value;
  const apply = (move, changes) => casino.apply(state, { move }, contextOf(changes));
  expect(apply('winner').error.code).toBe('wrong-moment');
  expect(apply('player', { player: 'bob' }).error.code).toBe('not-yours');
  state = apply('player').value.state;
  expect(casino.view(state, { player: 'ada' }).value).toMatchObject({
    casino: null,
    player: 6,
    outcome: null,
    net: null,
  });
  expect(apply('player').error.code).toBe('wrong-moment');
  state = apply('casino').value.state;
  expect(amounts(apply('winner').value)).toEqual([200]);
  state = apply('winner').value.state;
  expect(apply('winner').error.code).toBe('wrong-moment');
});

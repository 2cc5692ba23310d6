import { expect, test } from 'vitest';
import { balanceOf, refusal, times, useParlor } from '../testing/use-parlor.ts';

const parlor = useParlor();
const give = (from, to, amount) => from.post('/v1/wallet/transfers', { to: to.id, amount });

test('fifty gifts to one player at once all arrive', async () => {
  const ada = parlor.player();
  await balanceOf(ada);
  const gifts = await times(50, () => give(parlor.player(ada.room), ada, 'all'));
  expect(gifts.map(({ body }) => body.balance)).toEqual(Array(50).fill(0));
  expect(await balanceOf(ada)).toBe(51 * 500);
});

test('a wallet cannot be given away twice', async () => {
  const ada = parlor.player();
  const gifts = await times(20, () => give(ada, parlor.player(ada.room), 500));
  expect(gifts.filter(({ status }) => status === 200)).toHaveLength(1);
});

test('a gift to oneself, to a full wallet or where giving is off is refused', async () => {
  const ada = parlor.player();
  const bob = parlor.player(ada.room);
  await ada.post('/v1/room/grants', { to: bob.id, amount: 10 ** 15 - 500, note: 'rich' });
  expect([refusal(await give(ada, ada, 1)), refusal(await give(ada, bob, 1))]).toEqual([
    '422 bad-input',
    '409 wallet-full',
  ]);
  await ada.patch('/v1/room', { give: false });
  expect(refusal(await give(bob, ada, 1))).toBe('403 switched-off');
});

test('a leaderboard lists 100, shares ranks, and gives no rank beyond them', async () => {
  const ada = parlor.player();
  await times(101, () => balanceOf(parlor.player(ada.room)));
  await ada.post('/v1/room/grants', { to: ada.id, amount: 1, take: true, note: 'less' });
  const { places, rank } = (await ada.get('/v1/leaderboard')).body;
  expect([places.length, places[99].rank, rank]).toEqual([100, 1, null]);
});

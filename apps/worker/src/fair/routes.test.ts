import { expect, test } from 'vitest';
import { useParlor } from '../testing/use-parlor.ts';

const parlor = useParlor();

test('a duel can still be checked while its rematch waits', async () => {
  const ada = parlor.player();
  const { id } = (await ada.post('/v1/duels', { bet: 1 })).body;
  const fight = await parlor.player(ada.room).post(`/v1/duels/${id}/moves`, { move: 'accept' });
  await ada.post(`/v1/duels/${id}/rematch`);
  const { games } = (await ada.get('/v1/fair/last')).body;
  expect(games).toMatchObject([{ id, proof: fight.body.proof }]);
});

test('a chosen seed serves one game, whose proof anyone can check', async () => {
  const ada = parlor.player();
  await ada.put('/v1/wallet/seed', { seed: 'mine' });
  const play = async () => (await ada.post('/v1/casino/rounds', { bet: 1, play: true })).body;
  const [{ proof, casino, player }, second] = [await play(), await play()];
  expect([proof.clientSeed, second.proof.clientSeed]).toEqual(['mine', '']);

  const check = async (changes) =>
    (await parlor.post('/v1/fair/check', { ...proof, ...changes })).body;
  expect(await check({})).toMatchObject({
    fair: true,
    diceCompared: 0,
    rolls: [{ dice: [casino] }, { dice: [player] }],
  });
  expect((await check({ rolls: [{ label: 'player', dice: [(player % 6) + 1] }] })).fair).toBe(
    false,
  );
  expect((await check({ secret: second.proof.secret })).commitmentHolds).toBe(false);
});

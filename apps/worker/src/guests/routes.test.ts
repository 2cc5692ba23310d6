import { expect, test } from 'vitest';
import { balanceOf, refusal, useParlor } from '../testing/use-parlor.ts';

const parlor = useParlor();

async function guest(headers) {
  const { body } = await parlor.post('/v1/guests', { name: 'Ada' });
  return { ...body, ...parlor.as({ Authorization: `Bearer ${body.token}`, ...headers }) };
}

test('a token is stored only as a hash, and stops working when its guest is erased', async () => {
  const ada = await guest();
  await ada.put('/v1/guests/name', { name: 'Grace' });
  expect((await ada.get('/v1/wallet')).body).toMatchObject({ name: 'Grace', balance: 500 });
  expect(JSON.stringify(await parlor.sql('SELECT * FROM guests'))).not.toContain(
    ada.token.slice(-20),
  );
  await ada.delete('/v1/me');
  expect(refusal(await ada.get('/v1/wallet'))).toBe('401 unauthorized');
});

test('a guest acts as that guest in the lobby, whatever the headers say', async () => {
  const victim = parlor.player();
  const ada = await guest({
    'Parlor-Player': victim.id,
    'Parlor-Room': victim.room,
    'Parlor-Name': 'Boss',
  });
  await ada.post('/v1/wallet/daily');
  expect(await balanceOf(victim)).toBe(500);
  expect((await ada.get('/v1/me')).body).toMatchObject({
    player: ada.player,
    rooms: [{ room: 'lobby', name: 'Ada' }],
  });
});

test('a guest cannot send money in the lobby, or manage it', async () => {
  const ada = await guest();
  const closed = [
    'post /v1/wallet/transfers',
    'patch /v1/room',
    'post /v1/room/grants',
    'put /v1/trivia/packs',
  ];
  for (const [method, path] of closed.map((route) => route.split(' '))) {
    expect(refusal(await ada[method](path))).toBe('403 not-yours');
  }
});

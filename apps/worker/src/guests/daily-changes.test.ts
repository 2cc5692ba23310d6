import { expect, test } from 'vitest';
import { refusal, times, useParlor } from '../testing/use-parlor.ts';

// An empty setting is what a deployed Worker has when the operator sets none.
const deployed = useParlor({ rateLimit: true, dailyChanges: '' });
const strict = useParlor({ rateLimit: true, dailyChanges: '10' });

/** Of a hundred idle connections, workerd may close one just as a slow machine uses it again. */
const OWN_CONNECTION = { Connection: 'close' };
const ROUND = ['/v1/casino/rounds', { bet: 1, play: true }];
const arrive = (parlor, address) =>
  parlor.post('/v1/guests', { name: 'Ada' }, { 'CF-Connecting-IP': address, ...OWN_CONNECTION });

async function guestAt(parlor, address) {
  const { status, body } = await arrive(parlor, address);
  expect(status).toBe(200);
  const identity = { Authorization: `Bearer ${body.token}`, 'CF-Connecting-IP': address };
  return parlor.as({ ...identity, ...OWN_CONNECTION });
}

test('a hundred guests at one address arrive and play a party together', async () => {
  const phones = await times(100, () => guestAt(deployed, '203.0.113.1'));
  const [host] = phones;
  const { body: party } = await host.post('/v1/trivia/shows', { mode: 'party' });
  const path = `/v1/trivia/shows/${party.id}`;
  const move = (phone, body) => phone.post(`${path}/moves`, body);

  for (let number = 1; number <= 5; number++) {
    // A slow machine must not run out of time.
    await deployed.sql(
      "UPDATE games SET state = json_set(state, '$.deadline', ?1), wake_at = ?1 WHERE id = ?2",
      Date.now() + 3_600_000,
      party.id,
    );
    const looks = await Promise.all(phones.map((phone) => phone.get(path)));
    const answers = await Promise.all(
      phones.map((phone) => move(phone, { move: 'answer', choice: 'a', number })),
    );
    expect([...looks, ...answers].filter(({ status }) => status !== 200).map(refusal)).toEqual([]);
    const { body } = await move(host, { move: 'reveal', number });
    expect(body.last.counts).toEqual([100, 0, 0, 0]);
    if (number < 5) await move(host, { move: 'next' });
  }
  expect((await host.get(path)).body).toMatchObject({ status: 'over', party: { players: 100 } });
}, 300_000);

test('more guests give an address no more changes in a day', async () => {
  const address = '203.0.113.2';
  const guests = await times(4, () => guestAt(strict, address));
  const rounds = await times(12, (at) => guests[at % 4].post(...ROUND));
  expect(rounds.filter(({ status }) => status === 200)).toHaveLength(10 - 4);

  const refused = await arrive(strict, address);
  expect(refusal(refused)).toBe('429 too-fast');
  expect(refused.body).toMatchObject({ lasting: true, detail: expect.stringMatching(/midnight/) });

  const [ada] = guests;
  expect((await ada.get('/v1/wallet')).status).toBe(200);
  expect((await ada.post(...ROUND, { 'CF-Connecting-IP': '203.0.113.3' })).status).toBe(200);
  expect((await strict.player().post(...ROUND, { 'CF-Connecting-IP': address })).status).toBe(200);
  expect((await ada.delete('/v1/me')).status).toBe(200);
  expect(refusal(await ada.delete('/v1/me'))).toBe('401 unauthorized');
});

test('the addresses of one IPv6 network count as one, however they are written', async () => {
  await times(10, (at) => guestAt(strict, `2001:db8::${at + 1}`));
  expect(refusal(await arrive(strict, '2001:db8:0:0:1::'))).toBe('429 too-fast');
  expect((await arrive(strict, '2001:db8::1:2:3:4:5')).status).toBe(200);
});

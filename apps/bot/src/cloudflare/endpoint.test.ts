import { join } from 'node:path';
import { openParlor } from '@parlor/worker/testing';
import { expect, onTestFinished, test } from 'vitest';
import { useStage } from '../testing/stage.ts';

const stage = useStage();
const PATH = '/discord/interactions';
const PING = '{"type":1}';
const MINUTE = 60_000;

const signed = (body, at) => stage.discord.signatureHeaders(body, at);
const statusOf = async (body, headers) => (await stage.parlor.post(PATH, body, headers)).status;

test('a signed ping gets a pong, for up to five minutes', async () => {
  const answer = await stage.parlor.post(PATH, PING, signed(PING, Date.now() - 4 * MINUTE));
  expect([answer.status, answer.body]).toEqual([200, { type: 1 }]);
});

test.each([
  ['no signature', () => ({})],
  ["another body's signature", () => signed('{"type":2}')],
  [
    'a signature that is not hex',
    () => ({ ...signed(PING), 'X-Signature-Ed25519': 'z'.repeat(128) }),
  ],
  ['a short signature', () => ({ ...signed(PING), 'X-Signature-Ed25519': 'ab' })],
  [
    'a changed timestamp',
    () => ({ ...signed(PING, 0), 'X-Signature-Timestamp': signed(PING)['X-Signature-Timestamp'] }),
  ],
  ['an old timestamp', () => signed(PING, Date.now() - 6 * MINUTE)],
  ['a timestamp to come', () => signed(PING, Date.now() + 6 * MINUTE)],
  ['a timestamp that is no number', () => signed(PING, Number.NaN)],
])('a request with %s gets 401', async (_, headers) => {
  expect(await statusOf(PING, headers())).toBe(401);
});

test.each(['', 'null', '{', '[]', '{"type":99}', '{"type":2}', '{"type":3,"data":{}}'])(
  'the signed body %j gets 400',
  async (body) => {
    expect(await statusOf(body, signed(body))).toBe(400);
  },
);

test('a body past the limit is refused', async () => {
  const body = ' '.repeat(300_000);
  expect(await statusOf(body, signed(body))).toBe(413);
});

test('without a public key there is no such route', async () => {
  const parlor = await openParlor({ dist: join(import.meta.dirname, '../../dist') });
  onTestFinished(() => parlor.close());
  expect((await parlor.post(PATH, PING, signed(PING))).status).toBe(404);
});

test("the fonts are not served, and the log has no interaction's token", async () => {
  const { exchange } = await stage.user().type('roll', { bet: '1' });
  expect((await stage.parlor.get('/private/fonts/Rubik.ttf')).status).toBe(404);
  expect(stage.parlor.logs.join()).not.toContain(exchange.token);
});

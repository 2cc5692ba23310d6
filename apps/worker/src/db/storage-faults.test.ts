import { expect, test } from 'vitest';
import { refusal, useParlor } from '../testing/use-parlor.ts';

// A local D1 has none of Cloudflare's limits, so this one fails with the text that the request
// gives it. Its clock stands at half past ten at night.
const entry = `
  import worker from './worker.js';
  const WORLD = {
    now: () => Date.parse('2026-03-01T22:30:00Z'),
    randomBytes: (count) => crypto.getRandomValues(new Uint8Array(count)),
    log() {},
  };
  export default {
    fetch(request, env, context) {
      const error = request.headers.get('Database-Error');
      const fail = () => Promise.reject(new Error('D1_ERROR: ' + error));
      const statement = { bind: () => statement, raw: fail };
      const DB = error ? { prepare: () => statement, batch: fail } : env.DB;
      return worker.fetch(request, { ...env, DB, WORLD }, context);
    },
  };`;

const parlor = useParlor({ entry });

const OUT_OF_READS = "Your account has exceeded D1's free tier daily row read limit.";
const OUT_OF_WRITES = "Your account has exceeded D1's free tier daily row write limit.";

const claimDaily = (error) =>
  parlor.player().post('/v1/wallet/daily', undefined, { 'Database-Error': error });

// All but the first are from
// https://developers.cloudflare.com/d1/observability/debug-d1/#error-list
test.each([
  ['database or disk is full: SQLITE_FULL', /disk .* is full/],
  ['Exceeded maximum DB size.', /size limit/],
  ["Your account has exceeded D1's maximum account storage limit", /account has no storage left/],
  ["Your account has exceeded D1's free tier daily row read limit.", /midnight UTC/],
  ["Your account has exceeded D1's free tier daily row write limit.", /midnight UTC/],
])('"%s" gives 503 and names the cause', async (error, detail) => {
  const answer = await claimDaily(error);
  expect(refusal(answer)).toBe('503 unavailable');
  expect(answer.body).toMatchObject({ detail: expect.stringMatching(detail), lasting: true });
});

test('a daily quota ends at midnight UTC, and a full database at no known time', async () => {
  const daily = await claimDaily(OUT_OF_WRITES);
  expect(daily.headers.get('Retry-After')).toBe(String(90 * 60));
  const full = await claimDaily('Exceeded maximum DB size.');
  expect(full.headers.get('Retry-After')).toBeNull();
});

test('a guest whose token cannot be looked up is told why, and not that it is wrong', async () => {
  const { token } = (await parlor.post('/v1/guests', { name: 'Ada' })).body;
  const ada = parlor.as({ Authorization: `Bearer ${token}` });
  const answer = await ada.get('/v1/wallet', { 'Database-Error': OUT_OF_READS });
  expect(refusal(answer)).toBe('503 unavailable');
  expect((await ada.get('/v1/wallet')).body.name).toBe('Ada');
});

test.each(['no such table: wallets', 'internal error; reference = abc'])(
  '"%s" is not blamed on a full disk',
  async (error) => {
    expect(refusal(await claimDaily(error))).toBe('500 internal');
  },
);

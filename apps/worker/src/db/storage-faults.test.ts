import { expect, test } from 'vitest';
import { refusal, useParlor } from '../testing/use-parlor.ts';

// A local D1 has none of Cloudflare's limits, so this one fails with the text that the request
// gives it.
const entry = `
  import worker from './worker.js';
  export default {
    fetch(request, env, context) {
      const batch = () => Promise.reject(new Error('D1_ERROR: ' + request.headers.get('Database-Error')));
      return worker.fetch(request, { ...env, DB: { prepare: (query) => env.DB.prepare(query), batch } }, context);
    },
  };`;

const parlor = useParlor({ entry });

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
  expect(answer.body.detail).toMatch(detail);
});

test.each(['no such table: wallets', 'internal error; reference = abc'])(
  '"%s" is not blamed on a full disk',
  async (error) => {
    expect(refusal(await claimDaily(error))).toBe('500 internal');
  },
);

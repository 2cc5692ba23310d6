import { expect, test } from 'vitest';
import { times, useParlor } from '../testing/use-parlor.ts';

const parlor = useParlor();

test.each([
  ['/v1/nothing', 404],
  ['/v1/wallet/daily', 401],
  ['/v1/bowling/score', 413],
])(
  'refusing %s with %i before its body is read does not break the next request',
  async (path, status) => {
    await times(3, async () => {
      for (let sent = 0; sent < 15; sent++) {
        expect((await parlor.post(path, 'x'.repeat(20_000))).status).toBe(status);
        expect((await parlor.get('/v1/health')).status).toBe(200);
      }
    });
  },
);

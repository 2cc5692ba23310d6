import { expect, test } from 'vitest';
import { openParlor } from './testing/parlor.ts';
import { refusal, useParlor } from './testing/use-parlor.ts';

const parlor = useParlor();
const WHO = { 'Parlor-Player': '1', 'Parlor-Room': '1' };

async function guardedRoutes() {
  const { paths } = (await parlor.get('/openapi.json')).body;
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, { security }]) =>
      security.length ? [[method, path.replace(/{\w+}/g, '1')]] : [],
    ),
  );
}

test('health, preflights and unknown routes answer as they should', async () => {
  expect((await parlor.get('/v1/health')).status).toBe(200);
  expect(refusal(await parlor.get('/v1/nothing'))).toBe('404 not-found');
  const preflight = await fetch(`${parlor.url}/v1/wallet`, { method: 'OPTIONS' });
  expect(preflight.headers.get('Access-Control-Allow-Headers')).toContain('Authorization');
});

test('every guarded route refuses a missing or wrong key', async () => {
  const routes = await guardedRoutes();
  expect(routes).toContainEqual(['get', '/v1/wallet']);
  for (const [method, path] of routes) {
    for (const headers of [WHO, { ...WHO, Authorization: 'Bearer wrong' }]) {
      expect(refusal(await parlor.as(headers)[method](path))).toBe('401 unauthorized');
    }
  }
});

test('a Worker that was given no key accepts none', async () => {
  const keyless = await openParlor({ serviceKey: undefined });
  for (const [method, path] of await guardedRoutes()) {
    for (const Authorization of ['Bearer ', 'Bearer undefined']) {
      expect(refusal(await keyless.as({ ...WHO, Authorization })[method](path))).toBe(
        '401 unauthorized',
      );
    }
  }
  await keyless.close();
});

test('migrations are recorded as wrangler records them', async () => {
  expect((await parlor.sql('SELECT * FROM d1_migrations'))[0]).toEqual({
    id: 1,
    name: '0000_books.sql',
    applied_at: expect.any(String),
  });
});

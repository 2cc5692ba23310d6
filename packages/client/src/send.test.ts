import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { retryingFetch } from './send.ts';

const PROBLEM = 'application/problem+json';

/** Sends one request to a server that always gives this answer, at half past ten at night. */
async function meet(status, type, body, headers = {}) {
  let tries = 0;
  const server = createServer((_, response) => {
    tries++;
    response.writeHead(status, { 'Content-Type': type, ...headers }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  vi.setSystemTime('2026-03-01T22:30:00Z');
  onTestFinished(() => {
    vi.useRealTimers();
    server.close();
  });
  const send = retryingFetch({ timeout: 30_000, pauses: [0, 0] });
  const problem = await send(`http://127.0.0.1:${server.address().port}`).catch((error) => error);
  const { code, message, transient, retryAfter } = problem;
  return { tries, code, message, transient, retryAfter };
}

const pagesFor = (code) => [
  ['text/plain', `error code: ${code}`],
  ['text/html', `<h1>Error <span class="cf-error-code">${code}</span></h1>`],
  [PROBLEM, JSON.stringify({ title: `Error ${code}`, detail: 'For owners.', error_code: code })],
];

test.each(pagesFor(1027))("Cloudflare's 1027 as %s lasts until midnight UTC", async (...page) => {
  expect(await meet(429, ...page)).toEqual({
    tries: 1,
    code: 'unavailable',
    message: expect.stringMatching(/today's free requests.*midnight UTC/),
    transient: false,
    retryAfter: 90 * 60,
  });
});

test.each(pagesFor(1102))("Cloudflare's 1102 as %s is not tried again", async (...page) => {
  expect(await meet(503, ...page)).toEqual({
    tries: 1,
    code: 'unavailable',
    message: expect.stringMatching(/more work than Cloudflare allows/),
    transient: false,
    retryAfter: undefined,
  });
});

test.each(pagesFor(1101))('any other error page as %s is tried again', async (...page) => {
  expect(await meet(500, ...page)).toMatchObject({ tries: 3, code: 'unreachable' });
});

test("the API's `unavailable` is tried again, unless it is lasting", async () => {
  const passing = { code: 'unavailable', detail: 'No room.' };
  expect(await meet(503, PROBLEM, JSON.stringify(passing))).toMatchObject({ tries: 3 });
  const lasting = JSON.stringify({ ...passing, lasting: true });
  expect(await meet(503, PROBLEM, lasting, { 'Retry-After': '77' })).toMatchObject({
    tries: 1,
    message: 'No room.',
    transient: false,
    retryAfter: 77,
  });
});

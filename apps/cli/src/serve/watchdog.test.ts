import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { untilHung } from './watchdog.ts';

test('a server counts as hung after three silences in a row, and an error is an answer', async () => {
  const script = ['answer', 'silence', 'silence', 'error', 'silence', 'silence', 'silence'];
  let asked = 0;
  const server = createServer((_, response) => {
    const step = script[asked++];
    if (step !== 'silence') response.writeHead(step === 'error' ? 503 : 200).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());

  await untilHung(`http://127.0.0.1:${server.address().port}`, 2000);
  expect(asked).toBe(script.length);
});

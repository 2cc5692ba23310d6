import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import type { LocalOptions } from '@parlor/worker/local';
import type { EngineReport } from './engine.ts';

export interface LocalApi {
  readonly url: string;
  stop(): Promise<void>;
}

export async function checkPort(port: number): Promise<void> {
  const probe = createServer();
  await once(probe.listen(port, '127.0.0.1'), 'listening').catch((error: NodeJS.ErrnoException) => {
    const trouble = error.code === 'EADDRINUSE' ? 'is already in use' : 'cannot be opened';
    throw new Error(`Port ${port} ${trouble}. Choose another with PARLOR_PORT.`);
  });
  await once(probe.close(), 'close');
}

/** Starts the Worker in a process group of its own, where Ctrl-C cannot end it before the bot has finished. */
export async function startApi(options: LocalOptions): Promise<LocalApi> {
  const engine = fork(join(options.dist, 'engine.js'), { detached: process.platform !== 'win32' });
  const ended = once(engine, 'exit');
  let stopping = false;
  void ended.then(() => {
    if (stopping) return;
    console.error('The local API stopped unexpectedly.');
    killGroup(engine.pid);
    process.exit(1);
  });

  async function stop(): Promise<void> {
    stopping = true;
    engine.disconnect();
    await ended;
  }

  engine.send(options);
  const report = await new Promise<EngineReport>((resolve) => engine.once('message', resolve));
  if ('url' in report) return { url: report.url, stop };
  await stop();
  throw new Error(`The API could not start: ${report.error.split('\n')[0]}`);
}

function killGroup(leader: number | undefined): void {
  try {
    if (leader) process.kill(-leader, 'SIGKILL');
  } catch {
    // It is already empty.
  }
}

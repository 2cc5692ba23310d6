import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { databaseFolder } from '@parlor/worker/local';
import { SERVICE_KEY } from '@parlor/worker/testing';
import config from '@parlor/worker/wrangler.json' with { type: 'json' };
import { Miniflare, type WorkerOptions } from 'miniflare';
import type { Cost } from '../end-to-end/metered-worker.ts';
import { DIST } from '../end-to-end/workerd.ts';

export interface Call {
  readonly method: string;
  readonly path: string;
  readonly headers?: Record<string, string>;
  readonly body?: string | undefined;
}

/**
 * A workerd that prints to a terminal loads its formatter at the first `console.log`, which takes
 * several milliseconds. One that only passes the line on to be stored does not.
 */
const LOAD_CONSOLE = "console.log('');";

/**
 * With many isolates on few cores, workerd can hang for good: V8's only helper thread waits for an
 * idle isolate to collect its garbage, while a busy one waits for that thread.
 */
const HUNG_AFTER_MS = 30_000;

/** A copy of the built Worker, which workerd gives an isolate of its own. */
function copyOfWorker(name: string, meter: string): WorkerOptions {
  const wasm = readdirSync(DIST).filter((file) => file.endsWith('.wasm'));
  const worker = join(DIST, 'worker.js');
  return {
    name,
    routes: [`${name}.invalid/*`],
    compatibilityDate: config.compatibility_date,
    modulesRoot: DIST,
    modules: [
      { type: 'ESModule', path: join(DIST, 'entry.js'), contents: `${LOAD_CONSOLE}${meter}` },
      { type: 'ESModule', path: worker, contents: readFileSync(worker, 'utf8') },
      ...wasm.map((file) => ({ type: 'CompiledWasm' as const, path: join(DIST, file) })),
    ],
    d1Databases: { DB: 'parlor' },
    serviceBindings: { ASSETS: { disk: { path: join(DIST, 'assets') } } },
    durableObjects: {
      HEAVY_WORK: { className: 'HeavyWork', scriptName: 'objects', useSQLite: true },
    },
    bindings: { PARLOR_SERVICE_KEY: SERVICE_KEY, PARLOR_RATE_LIMIT: 'off' },
  };
}

async function send(miniflare: Miniflare, name: string, call: Call): Promise<Cost> {
  const response = await miniflare.dispatchFetch(`http://${name}.invalid${call.path}`, {
    method: call.method,
    headers: { ...call.headers, Meter: '1' },
    body: call.body,
    signal: AbortSignal.timeout(HUNG_AFTER_MS),
  });
  const text = await response.text();
  const cost = response.headers.get('Cost');
  if (!response.ok || cost === null) throw new Error(`${call.path}: ${text.slice(0, 300)}`);
  return JSON.parse(cost);
}

/**
 * Sends each call as the first request of an isolate. Durable Objects run in yet another. If
 * workerd hangs, it gives the costs so far.
 */
export async function sendToNewIsolates(
  calls: readonly Call[],
  dataDir: string,
  meter: string,
): Promise<Cost[]> {
  const names = ['objects', ...calls.map((_, at) => `front-${at}`)];
  const miniflare = new Miniflare({
    host: '127.0.0.1',
    cf: false,
    d1Persist: databaseFolder(dataDir),
    handleStructuredLogs: () => undefined,
    workers: names.map((name) => copyOfWorker(name, meter)),
  });
  const costs: Cost[] = [];
  try {
    // What workerd does once for all of its isolates is not any request's own.
    await send(miniflare, 'objects', { method: 'GET', path: '/v1/health' });
    for (const [at, call] of calls.entries()) {
      costs.push(await send(miniflare, `front-${at}`, call));
    }
    return costs;
  } catch (error) {
    if (!(error instanceof Error && error.name === 'TimeoutError')) throw error;
    console.log(`  workerd hung, so ${calls.length - costs.length} samples are left out.`);
    return costs;
  } finally {
    await miniflare.dispose();
  }
}

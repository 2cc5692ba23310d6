import { mkdtempSync, rmSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { openParlor } from '@parlor/worker/testing';
import { build } from 'esbuild';

export const DIST = resolve('../../dist');
const CONNECTIONS = 16;

/** Runs a benchmark against the built Worker and the baselines, in one workerd, with D1 on disk. */
export async function inWorkerd(measure) {
  const bundle = {
    entryPoints: ['src/testing/entry.ts'],
    bundle: true,
    format: 'esm',
    external: ['./worker.js'],
    write: false,
  };
  const dataDir = mkdtempSync(join(tmpdir(), 'parlor-bench-'));
  const parlor = await openParlor({
    dist: DIST,
    dataDir,
    entry: (await build(bundle)).outputFiles[0].text,
    onLog: () => undefined,
  });
  try {
    return await measure(parlor);
  } finally {
    await parlor.close();
    rmSync(dataDir, { recursive: true });
  }
}

/** Sends `count` requests over a few kept connections. Any answer but 200 ends the benchmark. */
export async function load(url, count, requestOf) {
  const agent = new Agent({ keepAlive: true });
  const send = ({ path, body, ...options }) =>
    new Promise((resolve, reject) => {
      const answered = (response) =>
        response.statusCode === 200
          ? response.resume().on('end', resolve)
          : reject(new Error(`${path}: ${response.statusCode}`));
      request(url + path, { agent, ...options }, answered)
        .on('error', reject)
        .end(body);
    });
  let sent = 0;
  await Promise.all(
    Array.from({ length: CONNECTIONS }, async () => {
      while (sent < count) await send(requestOf(sent++));
    }),
  );
  agent.destroy();
}

export const costOf = ({ headers }) => JSON.parse(headers.get('Cost'));

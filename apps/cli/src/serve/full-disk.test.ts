import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openParlor, UNBALANCED } from '@parlor/worker/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { run, scratch, serve } from '../testing/command.ts';
import { bet, KEYED } from '../testing/player.ts';

const FULL = {
  status: 503,
  body: { code: 'unavailable', detail: expect.stringMatching(/disk .* is full/) },
};

/**
 * Mounts a small disk that only the command sees. It needs no root, and goes when the command ends.
 */
function onSmallDisk(folder, size) {
  const script = `mount -t tmpfs -o size=${size} tmpfs "$0" && exec "$@"`;
  return ['unshare', '--map-root-user', '--mount', 'sh', '-c', script, folder];
}

function canMount() {
  const [command, ...words] = onSmallDisk(tmpdir(), '1m');
  return spawnSync(command, [...words, 'true']).status === 0;
}

async function serveOnSmallDisk() {
  const folder = scratch();
  const { url, child } = await serve({
    env: { ...KEYED, PARLOR_DATA_DIR: folder },
    through: onSmallDisk(folder, '4m'),
  });
  const disk = `/proc/${child.pid}/root${folder}`;
  const filler = join(disk, 'filler');
  function fill(bytesLeft) {
    const { bavail, bsize } = statfsSync(disk);
    writeFileSync(filler, Buffer.alloc(bavail * bsize - bytesLeft));
  }
  return { url, disk, fill, makeRoom: () => rmSync(filler) };
}

describe.skipIf(!canMount())('a disk that is really full', () => {
  test('gives 503, keeps just the rounds that were answered, and serves again once there is room', async () => {
    const { url, disk, fill, makeRoom } = await serveOnSmallDisk();
    fill(150_000);
    const played = [];
    for (let number = 0; number < 30; number++) {
      const answer = await bet(url, `player${number}`);
      if (answer.status === 200) played.push({ id: answer.body.id });
      else expect(answer).toMatchObject(FULL);
    }
    expect(played.length).toBeGreaterThan(0);
    expect(played.length).toBeLessThan(30);

    makeRoom();
    const next = await bet(url, 'ada');
    expect(next.status).toBe(200);
    played.push({ id: next.body.id });

    const dataDir = scratch();
    cpSync(join(disk, 'd1'), join(dataDir, 'd1'), { recursive: true });
    const stored = await openParlor({ dataDir });
    onTestFinished(() => stored.close());
    expect(new Set(await stored.sql('SELECT id FROM games'))).toEqual(new Set(played));
    expect(await stored.sql('SELECT id FROM wallets')).toHaveLength(played.length);
    expect(await stored.sql(UNBALANCED)).toEqual([]);
  });

  test('is named too when it filled while the database was idle and closed', async () => {
    const { url, disk, fill, makeRoom } = await serveOnSmallDisk();
    await bet(url, 'ada');
    const isOpen = () =>
      readdirSync(disk, { recursive: true }).some((name) => /[\da-f]{64}\.sqlite-shm$/.test(name));
    await expect.poll(isOpen, { timeout: 120_000, interval: 500 }).toBe(false);
    fill(0);
    expect(await bet(url, 'bob')).toMatchObject(FULL);
    makeRoom();
    expect((await bet(url, 'bob')).status).toBe(200);
  });

  test.each([
    ['serve', []],
    ['restore', [join(import.meta.dirname, '../backup/samples/release-1.sql')]],
  ])('is named when it keeps %s from working', async (command, words) => {
    const folder = scratch();
    const options = { env: { PARLOR_DATA_DIR: folder }, through: onSmallDisk(folder, '100k') };
    const { code, stderr } = await run([command, ...words], options).ended;
    expect(code).toBe(1);
    expect(stderr).toContain(`disk that holds ${folder} is full`);
  });
});

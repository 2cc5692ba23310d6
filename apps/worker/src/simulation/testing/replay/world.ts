import { createHash, hash } from 'node:crypto';

/** The Worker's `World`, on a scheduler's clock and with bytes that follow from a seed. */
export function worldFrom(seed, scheduler, onLog) {
  let draws = 0;
  return {
    now: () => scheduler.now(),
    sleep: (milliseconds) => scheduler.sleep(milliseconds),
    randomBytes: (count) =>
      createHash('shake256', { outputLength: count }).update(`${seed}:bytes:${draws++}`).digest(),
    log: (fields) => onLog(JSON.stringify({ at: scheduler.now(), ...fields })),
  };
}

/**
 * The Web Crypto that the Worker uses outside its `World`. Node's own hashes on other threads,
 * which finish in any order.
 */
export function orderlyCrypto() {
  let ids = 0;
  return {
    randomUUID: () => `00000000-0000-4000-8000-${String(++ids).padStart(12, '0')}`,
    subtle: {
      digest: async (algorithm, bytes) => hash(algorithm.replace('-', ''), bytes, 'buffer'),
    },
  };
}

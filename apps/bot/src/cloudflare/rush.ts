import { sleep } from '../discord/sleep.ts';

// Several channels' objects can share an isolate, and so its one thread. When interactions pour in,
// each is deferred at once and other work stands back, so that none misses Discord's 3 s.

/** It is a rush when this many have arrived within this long. */
const RUSH_COUNT = 10;
const RUSH_MS = 400;
/** In a rush, one piece of work may begin this often. */
const TRICKLE_MS = 100;

const arrivals: number[] = [];
let nextTrickle = 0;

export function noteArrival(): void {
  arrivals.push(Date.now());
  if (arrivals.length > RUSH_COUNT) arrivals.shift();
}

export function isRush(): boolean {
  const [oldest] = arrivals;
  if (oldest === undefined || arrivals.length < RUSH_COUNT) return false;
  return Date.now() - oldest < RUSH_MS;
}

/** Waits until the rush has passed, or it is this work's turn to go ahead in spite of it. */
export async function giveWay(): Promise<void> {
  // The local workerd reads its sockets only when all else waits, so this waits even with no rush.
  await sleep(0);
  while (isRush() && Date.now() < nextTrickle) await sleep(TRICKLE_MS);
  nextTrickle = Date.now() + TRICKLE_MS;
}

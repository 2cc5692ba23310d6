import { afterAll, beforeAll, expect } from 'vitest';
import { openParlor, UNBALANCED } from './parlor.ts';

/** One Worker for a test file. Whatever the tests did, the books must balance at the end. */
export function useParlor(options) {
  const parlor = {};
  beforeAll(async () => void Object.assign(parlor, await openParlor(options)));
  afterAll(async () => {
    const unbalanced = await parlor.sql(UNBALANCED);
    await parlor.close();
    expect(unbalanced).toEqual([]);
  });
  return parlor;
}

export const times = (count, act) =>
  Promise.all(Array.from({ length: count }, (_, index) => act(index)));

export const balanceOf = async (player) => (await player.get('/v1/wallet')).body.balance;

export const refusal = ({ status, body }) => `${status} ${body?.code}`;

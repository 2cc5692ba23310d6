import { expect, test } from 'vitest';
import { contextOf } from '../testing/context.ts';
import { claimDaily, dayOf } from './daily.ts';

test('the daily comes again at midnight UTC, not 24 hours later', () => {
  const claimedOn = dayOf(Date.parse('2026-03-01T23:59:00Z'));
  const at = (time) => claimDaily(claimedOn, contextOf({ now: Date.parse(time) }));
  expect(at('2026-03-01T23:59:59.999Z').error.code).toBe('daily-claimed');
  expect(at('2026-03-02T00:00:00Z').value).toEqual({ amount: 500, reason: 'daily' });
});

import { expect, test } from 'vitest';
import { describeEntry } from './wallet.ts';

test.each([
  ['gift-sent', 'Ada', null, 'Gift to Ada'],
  ['gift-received', null, null, 'Gift from a player'],
  ['grant', 'Ada', 'Quiz night', 'Granted by Ada: Quiz night'],
  ['daily', 'Ada', null, 'Daily money'],
  ['lent to', 'Ada', null, 'lent to'],
])('an entry for %s names the other side only if it has one', (reason, other, note, words) => {
  expect(describeEntry({ reason, other, note })).toBe(words);
});

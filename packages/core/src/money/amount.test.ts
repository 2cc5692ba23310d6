import { expect, test } from 'vitest';
import { readAmount } from './amount.ts';

test.each([
  [200, 200],
  ['200', 200],
  ['$1,000', 1000],
  ['1 000', 1000],
  ['1\u202f000', 1000],
  ['1.5k', 1500],
  ['1.1K', 1100],
  ['.5k', 500],
  ['2M', 2_000_000],
  ['2e3', 2000],
  ['2.5E2', 250],
  ['200.00', 200],
  [' 50$ ', 50],
  ['２００', 200],
  ['1.250k', 1250],
  ['HALF', 499],
  ['all', 999],
  ['25%', 249],
  ['12.5 %', 124],
  ['100%', 999],
  ['1e15', 10 ** 15],
])('%j is $%i to a player with $999', (typed, amount) => {
  expect(readAmount(typed, 999).value).toBe(amount);
});

test.each([
  ['1.000', /thousands or cents/],
  ['1.500', /thousands or cents/],
  ['1,5', /two things/],
  ['1,5k', /two things/],
  ['12 34', /two things/],
  ['1.000,50', /not an amount/],
  [1.5, /whole dollars/],
  ['1.5', /whole dollars/],
  ['1.2345k', /whole dollars/],
  ['1e-2', /whole dollars/],
  ['101%', /100%/],
  [0, /at least/],
  [-5, /at least/],
  ['-5', /at least/],
  ['0%', /at least/],
  [Infinity, /largest/],
  ['1e309', /largest/],
  ['1000000000000001', /largest/],
  ['lots', /not an amount/],
  ['', /not an amount/],
  ['0x10', /not an amount/],
  ['9'.repeat(41), /too long/],
])('%j is refused with the cause', (typed, cause) => {
  expect(readAmount(typed, 999).error).toEqual({
    code: 'bad-amount',
    detail: expect.stringMatching(cause),
  });
});

test('a share of the largest wallet is exact, and a share of an empty one is refused', () => {
  expect(readAmount('33.33%', 10 ** 15 - 1).value).toBe(333_299_999_999_999);
  expect(readAmount('all', 0).error.code).toBe('not-enough-money');
});

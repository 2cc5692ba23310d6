import { expect, test } from 'vitest';
import { duelSentence } from './duel.ts';

const named = { bet: 50, names: ['Ada', 'Bob'], ending: null, winner: null, rolls: [] };
const open = { ...named, names: ['Ada', null] };

test.each([
  [open, 'anyone'],
  [named, 'Bob'],
])('a challenge says who may accept, the stake and the pot: %#', (duel, who) => {
  expect(duelSentence(duel)).toBe(
    `Ada challenges ${who} to a duel for $50 each. The higher die takes the $100 pot.`,
  );
});

test.each([
  [0, [], [5, 2], 'Ada beats Bob, 5 to 2, and takes the $100 pot.'],
  [1, [3], [1, 6], 'Bob beats Ada, 6 to 1 after 1 tie, and takes the $100 pot.'],
  [1, [3, 6], [3, 4], 'Bob beats Ada, 4 to 3 after 2 ties, and takes the $100 pot.'],
])('the winner and their die come first: seat %i after ties of %j', (winner, ties, last, words) => {
  const rolls = [...ties.map((face) => [face, face]), last];
  expect(duelSentence({ ...named, ending: 'fought', winner, rolls })).toBe(words);
});

test.each([
  ['declined', named, 'Bob declined the duel.'],
  ['cancelled', named, 'Ada cancelled the duel.'],
  ['expired', named, 'Bob did not answer in time.'],
  ['expired', open, 'Nobody accepted the duel in time.'],
  ['ended', open, 'A manager ended the duel.'],
])('a duel that was %s gives the stake back', (ending, duel, cause) => {
  expect(duelSentence({ ...duel, ending })).toBe(`${cause} The $50 stake went back to Ada.`);
});

test('a void duel promises no refund, since a new season opens every wallet afresh', () => {
  expect(duelSentence({ ...open, ending: 'void' })).toBe(
    "A new season began, so the duel is void. The $50 stake went with the old season's money.",
  );
});

import { expect, test } from 'vitest';
import { readGames } from './read.ts';

const read = (text) => readGames(new TextEncoder().encode(text)).value.games;

test.each([' 160', ' = 160', ' (160)'])(
  'a sheet followed by %j has that as its recorded total',
  (total) => {
    expect(read(`Ada: X 7/ 9- X -8 8/ -6 X X X81${total}\n`)).toMatchObject([
      { player: 'Ada', total: 167, recorded: 160 },
    ]);
  },
);

test('a frame of 10 beside strikes marked X is a 1 and a 0, and the card says so', () => {
  const header = Array.from({ length: 10 }, (_, frame) => `F${frame + 1}`);
  const [game] = read(`${header}\nX,X,80,10,44,X,X,X,X,X3/\n`);
  expect(game).toMatchObject({
    total: 196,
    card: { notice: expect.stringMatching(/^Frame 4: 10 was read/) },
  });
});

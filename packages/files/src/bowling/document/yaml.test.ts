import { expect, test } from 'vitest';
import { bowled, games, read, understood } from '../../testing/games.ts';

const FRAMES = 'X, 7/, 9-, X, -8, 8/, -6, X, X, X81';

test.each([
  `---\ngames:\n  - frames: ${FRAMES}\n    bowler: Ida`,
  `bowler: Ida\ngames:\n- ${FRAMES}`,
  `# Week 1\n- bowler: Ida\n  frames: [X, 7/, 90, X, 08, 8/, 06, X, X, X81]`,
  `- {bowler: Ida, rolls: [10, 7, 3, 9, 0, 10, 0, 8, 8, 2, 0, 6, 10, 10, 10, 8, 1]}`,
  `bowler: Ida\nsheet: "${FRAMES}"\ntotal: 167`,
  `\`\`\`yaml\n- name: Ida\n  scores: [167]\n\`\`\``,
])('%j is read as YAML', (file) => {
  expect(bowled(file)).toEqual(['Ida 167']);
});

test('each game has its line', () => {
  expect(
    games('games:\n  - 150\n\n  - score: 160\n    bowler: Ida\n  - X99').map(({ line }) => line),
  ).toEqual([2, 4, 6]);
});

test('names with colons are lines of games, and no YAML', () => {
  expect(bowled(`Ida: ${FRAMES}\nIda: 150`)).toEqual(['Ida 167', 'Ida 150']);
});

test('YAML that does not parse is refused with its line', () => {
  expect(read('games:\n  - 150\n - [').error).toMatchObject({
    code: 'bad-file',
    detail: expect.stringContaining('line 3'),
  });
});

test('a second list beside the games is named, in JSON too', () => {
  for (const file of ['games: [150]\nweek2: [160]', '{"games": [150], "week2": [160]}']) {
    expect(understood(file).reading.leftOut).toEqual([
      { line: 1, reason: expect.stringContaining('"week2"') },
    ]);
  }
});

import type { Role } from '../files/corrections.ts';

/** What a column of a bowling file can hold, the commonest first. The words must fit a menu on a phone. */
export const BOWLING_ROLES: readonly Role[] = [
  { name: 'player', words: "Bowler's name", single: true },
  { name: 'total', words: "Game's score", single: true },
  { name: 'game', words: 'One game of a series' },
  { name: 'date', words: 'Date', single: true },
  { name: 'number', words: 'Game number', single: true },
  { name: 'sheet', words: 'Marks, as in X 9/ 8-', single: true },
  { name: 'player-game', words: "This bowler's scores" },
  { name: 'frame', words: 'One frame' },
  { name: 'ball', words: 'One ball' },
  { name: 'first-name', words: 'First name', single: true },
  { name: 'last-name', words: 'Last name', single: true },
  { name: 'handicap', words: 'Handicap to take off', single: true },
  { name: 'rules', words: 'Kind of bowling', single: true },
];

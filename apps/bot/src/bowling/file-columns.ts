import type { Role, StandingQuestion } from '../files/job.ts';

export const BOWLING_ROLES: readonly Role[] = [
  { name: 'player', label: 'Bowler', hint: "The bowler's whole name", single: true },
  { name: 'first-name', label: 'First name', hint: 'Where the last name has its own column', single: true },
  { name: 'last-name', label: 'Last name', hint: 'Where the first name has its own column', single: true },
  { name: 'date', label: 'Date', hint: 'The day on which it was bowled', single: true },
  { name: 'number', label: 'Game number', hint: 'Which game of the day: 1, 2, 3', single: true },
  { name: 'total', label: 'Score', hint: "The score of the row's only game", single: true },
  { name: 'game', label: 'Games of a series', hint: 'One of several scores in a row, as in Game 1', single: false },
  { name: 'player-game', label: "A bowler's scores", hint: "The heading is the bowler's name", single: false },
  { name: 'sheet', label: 'Score sheet', hint: 'A whole game, as in X 7/ 9- X', single: true },
  { name: 'frame', label: 'Frames', hint: 'One frame, as in 7/', single: false },
  { name: 'ball', label: 'Balls', hint: 'The pins of one ball', single: false },
  { name: 'handicap', label: 'Handicap to take off', hint: 'Pins that the score includes', single: true },
  { name: 'rules', label: 'Rules', hint: 'How the game is scored, as in ten-pin', single: true },
];

export const BOWLING_QUESTIONS: readonly StandingQuestion[] = [
  {
    role: 'date',
    doubt: {
      question: 'Do dates have the day or the month first?',
      aboutScores: false,
      choices: [
        { label: 'Day first: 3/2 is 3 February', answers: { dateOrder: 'day-first' } },
        { label: 'Month first: 3/2 is March 2', answers: { dateOrder: 'month-first' } },
      ],
    },
  },
  {
    role: 'frame',
    doubt: {
      question: 'What does 10 mean in a frame?',
      aboutScores: true,
      choices: [
        { label: '10 is a strike', answers: { ten: 'strike' } },
        { label: '10 is a 1 and a miss', answers: { ten: 'one-and-miss' } },
      ],
    },
  },
];

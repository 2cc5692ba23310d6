import type { StandingQuestion } from '../files/job.ts';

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

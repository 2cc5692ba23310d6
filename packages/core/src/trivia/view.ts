import type { Viewer } from '../game.ts';
import { type Asked, currentOf, LETTERS, rightCountOf, type Show, scoresOf } from './show.ts';

export const LISTED_PLAYERS = 10;

function viewQuestion({ text, subject, choices, picture }: Asked, number: number) {
  return {
    number,
    text,
    subject,
    choices,
    picture: picture && `/v1/trivia/pictures/${picture.token}`,
    pictureDescription: picture?.description ?? null,
  };
}

function viewLast({ marked, questions }: Show, player: string) {
  const [chosen, question] = [marked.at(-1), questions[marked.length - 1]];
  if (!chosen || !question) return null;
  const all = Object.values(chosen);
  return {
    ...viewQuestion(question, marked.length),
    answer: question.answer,
    choice: chosen[player] ?? null,
    right: chosen[player] === question.answer,
    counts: question.choices.map((_, at) => all.filter((letter) => letter === LETTERS[at]).length),
  };
}

export function viewShow(show: Show, { player, ballots, nameOf }: Viewer) {
  const { mode, ladder, pays, deadline } = show;
  const current = currentOf(show);
  const scores = scoresOf(show);
  const collected = show.over ? Number(ballots[player]) : Number.NaN;
  return {
    mode,
    ladder,
    pays,
    question: current ? viewQuestion(current, show.marked.length + 1) : null,
    last: viewLast(show, player),
    marks: show.marked.map((chosen, at) => chosen[player] === show.questions[at]?.answer),
    rightCount: rightCountOf(show, player),
    prize: Number.isNaN(collected) ? show.prize : collected,
    party:
      mode === 'party'
        ? {
            deadline: deadline === null ? null : new Date(deadline).toISOString(),
            answered: current ? Object.keys(ballots).length : 0,
            players: scores.length,
            scores: scores.slice(0, LISTED_PLAYERS).map(({ player, right }) => ({
              rank: scores.findIndex((other) => other.right === right) + 1,
              name: nameOf(player),
              right,
            })),
          }
        : null,
  };
}

export type ShowView = ReturnType<typeof viewShow>;

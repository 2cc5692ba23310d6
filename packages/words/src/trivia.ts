import { formatDollars, LETTERS, QUESTIONS, type ShowView } from '@parlor/core/internal';

type RevealedQuestion = NonNullable<ShowView['last']>;

export const letterOf = (place: number): string => LETTERS[place]?.toUpperCase() ?? '';

export function rightChoice({ answer, choices }: RevealedQuestion): string {
  return `${answer.toUpperCase()}: ${choices[LETTERS.indexOf(answer)]}`;
}

export function describeVerdict(last: RevealedQuestion): string {
  return last.right ? `Right! ${rightChoice(last)}` : `Wrong. It was ${rightChoice(last)}`;
}

export function describePrize({
  rightCount,
  prize,
  pays,
}: Pick<ShowView, 'rightCount' | 'prize' | 'pays'>): string {
  const score = `${rightCount} of ${QUESTIONS} right.`;
  if (prize) return `${score} You win ${formatDollars(prize)}!`;
  if (pays) return `${score} No prize this time.`;
  return `${score} This one was for fun.`;
}

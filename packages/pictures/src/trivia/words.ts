import { formatDollars, LETTERS, QUESTIONS, type ShowView } from '@parlor/core/internal';

type Last = NonNullable<ShowView['last']>;

export const letterOf = (place: number): string => LETTERS[place]?.toUpperCase() ?? '';

export function rightChoice({ answer, choices }: Last): string {
  return `${answer.toUpperCase()}: ${choices[LETTERS.indexOf(answer)]}`;
}

export function describeVerdict(last: Last): string {
  return last.right ? `Right! ${rightChoice(last)}` : `Wrong. It was ${rightChoice(last)}`;
}

export function describePrize({
  rightCount,
  prize,
  pays,
}: Pick<ShowView, 'rightCount' | 'prize' | 'pays'>): string {
  const won = prize
    ? `You win ${formatDollars(prize)}!`
    : pays
      ? 'No prize this time.'
      : 'This one was for fun.';
  return `${rightCount} of ${QUESTIONS} right. ${won}`;
}

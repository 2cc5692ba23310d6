import {
  addAnswers,
  claimsIn,
  type Doubt,
  doubtKey,
  type FileAnswers,
  headingIn,
} from '@parlor/client';

/** One thing that the user has said about a file. */
export interface Decision {
  readonly answers: FileAnswers;
  /**
   * The question that it answers, which the API does not repeat. There is none for a role that was
   * given unasked.
   */
  readonly doubt?: Doubt;
}

export const IGNORE = 'ignore';

const headingsOf = ({ answers }: Decision): string[] => claimsIn(answers).map(headingIn);

export const isSameAnswer = (a: FileAnswers, b: FileAnswers): boolean =>
  JSON.stringify(a) === JSON.stringify(b);

export const isSameDoubt = (a: Doubt, b: Doubt): boolean => doubtKey(a) === doubtKey(b);

export function decisionOn(decisions: readonly Decision[], doubt: Doubt): Decision | undefined {
  return decisions.find((decision) => decision.doubt && isSameDoubt(decision.doubt, doubt));
}

export const roleDecision = (heading: string, role: string): Decision => ({
  answers: { column: [`${role}:${heading}`] },
});

/** The query that some decisions add up to. A later one overrides an earlier one. */
export function answersOf(decisions: readonly Decision[]): FileAnswers {
  // Two questions about one role are about two tables, so neither answer undoes the other.
  const asked = decisions.flatMap(({ doubt, answers }) => (doubt ? claimsIn(answers) : []));
  return decisions.reduce<FileAnswers>(
    (all, { doubt, answers }) => addAnswers(all, answers, doubt ? asked : []),
    {},
  );
}

/**
 * Answers a doubt, in place of any earlier answer to it. Later answers about the same columns
 * rested on the old one, so they go too. `remembered` says that the room has the old answers, and
 * would use them for a column that had none.
 */
export function withAnswer(
  decisions: readonly Decision[],
  doubt: Doubt,
  answers: FileAnswers,
  remembered: boolean,
): Decision[] {
  const old = decisionOn(decisions, doubt);
  if (!old) return [...decisions, { doubt, answers }];
  if (isSameAnswer(old.answers, answers)) {
    return [...decisions.filter((other) => other !== old), old];
  }

  const oldHeadings = headingsOf(old);
  const later = decisions.slice(decisions.indexOf(old) + 1);
  const dependent = later.filter(
    (other) => other.doubt && headingsOf(other).some((one) => oldHeadings.includes(one)),
  );
  const dropped = [old, ...dependent];
  const kept = decisions.filter((other) => !dropped.includes(other));
  const freed = remembered
    ? dropped.flatMap(headingsOf).map((heading) => roleDecision(heading, IGNORE))
    : [];
  return [...freed, ...kept, { doubt, answers }];
}

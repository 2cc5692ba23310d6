import type { Doubt, FileAnswers } from '@parlor/client';
import type { Role } from './job.ts';

/** One thing that the user has said about a file. */
export interface Decision {
  readonly answers: FileAnswers;
  /** The question that it answers, which the API does not repeat. There is none for a role that was given unasked. */
  readonly doubt?: Doubt;
}

export const IGNORE = 'ignore';

function claimsOf({ column = [] }: FileAnswers): { role: string; heading: string }[] {
  return column.map((claim) => {
    const colon = claim.indexOf(':');
    return { role: claim.slice(0, colon), heading: claim.slice(colon + 1) };
  });
}

const headingsOf = ({ answers }: Decision): string[] => claimsOf(answers).map(({ heading }) => heading);

export const isSameAnswer = (a: FileAnswers, b: FileAnswers): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Doubts with the same choices are the same doubt, however they are worded. */
export function isSameDoubt(a: Doubt, b: Doubt): boolean {
  const keyOf = ({ choices }: Doubt): string => JSON.stringify(choices.map(({ answers }) => answers));
  return keyOf(a) === keyOf(b);
}

export function decisionOn(decisions: readonly Decision[], doubt: Doubt): Decision | undefined {
  return decisions.find((decision) => decision.doubt && isSameDoubt(decision.doubt, doubt));
}

export const roleDecision = (heading: string, role: string): Decision => ({
  answers: { column: [`${role}:${heading}`] },
});

/** The query that some decisions add up to. A later one overrides an earlier one. */
export function answersOf(decisions: readonly Decision[], roles: readonly Role[]): FileAnswers {
  const singleRoles = new Set(roles.filter(({ single }) => single).map(({ name }) => name));
  let others: FileAnswers = {};
  let claims: ReturnType<typeof claimsOf> = [];
  for (const { answers } of decisions) {
    const added = claimsOf(answers);
    const kept = claims.filter((old) =>
      added.every(({ role, heading }) => heading !== old.heading && !(role === old.role && singleRoles.has(role))),
    );
    claims = [...kept, ...added];
    others = { ...others, ...answers };
  }
  const column = claims.map(({ role, heading }) => `${role}:${heading}`);
  return { ...others, column: column.length > 0 ? column : undefined };
}

/**
 * Answers a doubt, in place of any earlier answer to it. Later answers about the same columns rested on the old one,
 * so they go too. `remembered` says that the room has the old answers, and would use them for a column that had none.
 */
export function withAnswer(
  decisions: readonly Decision[],
  doubt: Doubt,
  answers: FileAnswers,
  remembered: boolean,
): Decision[] {
  const old = decisionOn(decisions, doubt);
  if (!old) return [...decisions, { doubt, answers }];
  if (isSameAnswer(old.answers, answers)) return [...decisions.filter((other) => other !== old), old];

  const oldHeadings = headingsOf(old);
  const later = decisions.slice(decisions.indexOf(old) + 1);
  const dependent = later.filter((other) => other.doubt && headingsOf(other).some((one) => oldHeadings.includes(one)));
  const dropped = [old, ...dependent];
  const kept = decisions.filter((other) => !dropped.includes(other));
  const freed = remembered ? dropped.flatMap(headingsOf).map((heading) => roleDecision(heading, IGNORE)) : [];
  return [...freed, ...kept, { doubt, answers }];
}

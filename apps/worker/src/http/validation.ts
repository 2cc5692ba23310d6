import { z } from '@hono/zod-openapi';
import { LIMITS } from '@parlor/core/internal';
import { Problem } from '../engine/problem.ts';

// Input that fails its schema is explained in our own words, from what Zod found and never from its
// text.

const MISSING = 'it is missing';
const MOST_LISTED = 20;

const KINDS: Readonly<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
  record: 'an object',
};

const UNITS: Readonly<Record<string, string>> = { string: 'character', array: 'item' };

function describeBound(side: 'least' | 'most', origin: string, bound: number | bigint): string {
  const figure = bound.toLocaleString('en-US');
  const unit = UNITS[origin];
  if (!unit) return `it must be at ${side} ${figure}`;
  return `it must have at ${side} ${figure} ${unit}${bound === 1 ? '' : 's'}`;
}

const oneOf = (values: readonly unknown[]): string =>
  `it must be one of ${values.slice(0, MOST_LISTED).join(', ')}`;

function describeIssue(issue: z.core.$ZodRawIssue): string {
  if (issue.input === undefined) return MISSING;
  switch (issue.code) {
    case 'invalid_type':
      return `it must be ${KINDS[issue.expected] ?? 'of another kind'}`;
    case 'too_small':
      return describeBound('least', issue.origin, issue.minimum);
    case 'too_big':
      return describeBound('most', issue.origin, issue.maximum);
    case 'invalid_value':
      return oneOf(issue.values);
    case 'unrecognized_keys':
      return `there is no field called ${issue.keys[0]?.slice(0, LIMITS.idLength)}`;
    case 'invalid_union':
      return Array.isArray(issue.options)
        ? oneOf(issue.options)
        : 'it is in none of the forms that are taken';
    default:
      return 'it is not in the form that is taken';
  }
}

// A message that a schema gives itself comes before these.
z.config({ customError: describeIssue });

export function badInput({ issues: [issue] }: z.ZodError): Problem {
  const field = issue?.path.join('.').slice(0, LIMITS.idLength) || 'The body';
  const detail =
    issue?.message === MISSING
      ? `${field} is missing.`
      : `${field} is not valid: ${issue?.message}.`;
  return new Problem('bad-input', detail, { field });
}

/** The input as its schema gives it. If it does not fit, the request ends as bad input. */
export function parseInput<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
): z.output<Schema> {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  throw badInput(result.error);
}

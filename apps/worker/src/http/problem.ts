import type { Refusal, RefusalCode, Result } from '@parlor/core/internal';

const RULE_STATUSES = {
  'bad-sheet': 422,
  'ambiguous-sheet': 422,
  'bad-file': 422,
  'unclear-file': 422,
  'bad-amount': 422,
  'bad-card': 422,
  'bad-move': 422,
  'stale-version': 409,
  'not-yours': 403,
  'switched-off': 403,
  'over-max-bet': 422,
  'not-enough-money': 409,
  'daily-claimed': 409,
  'wallet-full': 409,
  'wrong-moment': 409,
  'too-big': 413,
} as const satisfies Record<RefusalCode, number>;

export const STATUSES = {
  ...RULE_STATUSES,
  'bad-request': 400,
  unauthorized: 401,
  'not-found': 404,
  busy: 409,
  'game-open': 409,
  'stale-commitment': 409,
  'wrong-content-type': 415,
  'bad-input': 422,
  'key-reused': 422,
  'too-fast': 429,
  internal: 500,
  unavailable: 503,
} as const;

export type ProblemCode = keyof typeof STATUSES;

const TITLES: Record<(typeof STATUSES)[ProblemCode], string> = {
  400: 'Bad Request',
  401: 'Unauthorized',
  403: 'Forbidden',
  404: 'Not Found',
  409: 'Conflict',
  413: 'Content Too Large',
  415: 'Unsupported Media Type',
  422: 'Unprocessable Content',
  429: 'Too Many Requests',
  500: 'Internal Server Error',
  503: 'Service Unavailable',
};

const HEADERS: Partial<Record<ProblemCode, Record<string, string>>> = {
  unauthorized: { 'WWW-Authenticate': 'Bearer' },
  busy: { 'Retry-After': '1' },
  'too-fast': { 'Retry-After': '60' },
  unavailable: { 'Retry-After': '5' },
};

/** Thrown to end a request with an RFC 9457 answer. */
export class Problem extends Error {
  readonly code: ProblemCode;
  readonly fields: object;

  constructor(code: ProblemCode, detail: string, fields: object = {}) {
    super(detail);
    this.code = code;
    this.fields = fields;
  }

  response(): Response {
    const status = STATUSES[this.code];
    const body = {
      type: 'about:blank',
      title: TITLES[status],
      status,
      code: this.code,
      detail: this.message,
    };
    const headers = { 'Content-Type': 'application/problem+json', ...HEADERS[this.code] };
    return new Response(JSON.stringify({ ...body, ...this.fields }), { status, headers });
  }
}

/** The value, if the rules allow it. Their refusal becomes the request's answer. */
export function allowed<Value>(result: Result<Value, Refusal>): Value {
  if (result.ok) return result.value;
  const { code, detail, ...fields } = result.error;
  throw new Problem(code, detail, fields);
}

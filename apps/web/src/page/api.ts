import { type Api, type ApiProblem, connect } from '@parlor/client';

const RETRY_POLICY = { timeout: 10_000, pauses: [500] };

export function connectWith(headers: Record<string, string>): Api {
  return connect({ url: location.origin, headers, retryPolicy: RETRY_POLICY });
}

export const publicApi = connectWith({});

export function isWorthRetrying(problem: ApiProblem): boolean {
  return problem.transient || problem.code === 'too-fast';
}

export function randomHex(): string {
  return [...crypto.getRandomValues(new Uint8Array(16))]
    .map((byte) => byte.toString(16).padStart(2, '0'))
    .join('');
}

import { DAY_MS } from '@parlor/core/internal';

// When a Worker passes one of these limits, none of its code answers. Cloudflare's own page does.

/** The page's code, as its plain text, its HTML and its JSON give it. */
const ERROR_CODE = /(?:error code: |cf-error-code">|"error_code": ?)(?<code>\d{4})\b/;

const DAILY_REQUESTS = '1027';
const TOO_MUCH_WORK = '1102';

/** What an error page means for the player, if it is about a limit. `retryAfter` is in seconds. */
export function findCloudflareLimit(
  page: string,
  now: number,
): { detail: string; retryAfter?: number } | undefined {
  const code = ERROR_CODE.exec(page)?.groups?.code;
  if (code === DAILY_REQUESTS) {
    return {
      detail: "Parlor has used up today's free requests. Try again after midnight UTC.",
      retryAfter: Math.ceil((DAY_MS - (now % DAY_MS)) / 1000),
    };
  }
  if (code === TOO_MUCH_WORK) {
    return {
      detail:
        'That took more work than Cloudflare allows Parlor for one request, and may not have ' +
        'counted. If it happens again, tell whoever runs Parlor: waiting will not help.',
    };
  }
  return undefined;
}

import { type IncomingMessage, type ServerResponse, STATUS_CODES } from 'node:http';
import { pipeline } from 'node:stream';
import { passingHeaders, type Refusal } from './screen.ts';

export const API_AWAY: Refusal = {
  status: 503,
  code: 'unavailable',
  detail: 'Parlor is starting again. Try again in a moment.',
};

/** Answers as the API would. */
export function refuse(response: ServerResponse, refusal: Refusal): void {
  response.writeHead(refusal.status, {
    'Content-Type': 'application/problem+json',
    'Access-Control-Allow-Origin': '*',
    'Access-Control-Expose-Headers': '*',
    ...(refusal === API_AWAY && { 'Retry-After': '1' }),
  });
  response.end(
    JSON.stringify({ type: 'about:blank', title: STATUS_CODES[refusal.status], ...refusal }),
  );
}

/** Streams the API's answer. If that breaks off, so does this, and the caller can tell. */
export function relay(answer: IncomingMessage, response: ServerResponse): void {
  response.writeHead(answer.statusCode ?? API_AWAY.status, passingHeaders(answer.headers));
  pipeline(answer, response, () => undefined);
}

export * from './api.ts';
export * from './files.ts';
export * from './games.ts';
export { ApiProblem, expected, type RetryPolicy } from './send.ts';

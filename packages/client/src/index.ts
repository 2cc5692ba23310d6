export * from './api.ts';
export * from './files.ts';
export * from './games.ts';
export { ApiProblem, isProblem, type RetryPolicy } from './send.ts';

export type { BadLine, GameLine, ScoredLine } from './bowling/game.ts';
export { readGames } from './bowling/read.ts';
export { writeCsv } from './table/write.ts';

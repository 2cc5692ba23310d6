export type { BadLine, GameLine, ScoredLine } from './bowling/game.ts';
export { readGames } from './bowling/read.ts';
export { writeCsv } from './table/write.ts';
export { type Pack, readPack } from './trivia/read.ts';
export { PACK_TEMPLATE } from './trivia/template.ts';

export * from './bowling/card.ts';
export * from './bowling/league.ts';
export * from './casino/table.ts';
export * from './casino/words.ts';
export { standalone } from './drawing/standalone.ts';
export type { Picture } from './drawing/svg.ts';
export { WIDTH } from './drawing/theme.ts';

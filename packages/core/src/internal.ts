// For Parlor's own packages only: anything here may change in any release.
export * from './bowling/card.ts';
export { BOWLING_RULES, type BowlingRules, FRAMES } from './bowling/frame.ts';
export * from './bowling/generate.ts';
export * from './bowling/league.ts';
export * from './bowling/live.ts';
export * from './bowling/pointer.ts';
export * from './bowling/sheet.ts';
export * from './casino/casino.ts';
export * from './casino/tie.ts';
export * from './fair/dice.ts';
export * from './fair/random.ts';
export * from './game.ts';
export * from './limits.ts';
export * from './money/amount.ts';
export * from './money/daily.ts';
export * from './money/money.ts';
export * from './result.ts';
export * from './room/settings.ts';

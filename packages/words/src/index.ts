export * from './bowling.ts';
export * from './casino.ts';
export * from './fair.ts';
export * from './leaderboard.ts';
export * from './numbers.ts';
export * from './trivia.ts';
export * from './wallet.ts';
export * from './yahtzee.ts';

import { formatDollars, type GameKind } from '@parlor/core/internal';

export type Board = GameKind | 'money';

export const BOARDS: Readonly<
  Record<Board, { name: string; column: string; format(score: number): string }>
> = {
  money: { name: 'Money', column: 'Balance', format: formatDollars },
  casino: { name: 'Casino', column: 'Net winnings', format: formatDollars },
  yahtzee: { name: 'Yahtzee', column: 'Best game', format: String },
  trivia: { name: 'Game show', column: 'Right answers', format: String },
};

import type { Roles } from '../reading/claims.ts';

/** What a column of a bowling file can hold. docs/files.md explains each. */
export const BOWLING_ROLES = [
  'player',
  'first-name',
  'last-name',
  'date',
  'number',
  'rules',
  'sheet',
  'total',
  'game',
  'player-game',
  'frame',
  'ball',
  'handicap',
] as const;

export type Role = (typeof BOWLING_ROLES)[number];

export const ROLES: Roles<Role> = {
  all: BOWLING_ROLES,
  single: ['player', 'first-name', 'last-name', 'date', 'number', 'rules', 'sheet', 'total', 'handicap'],
};

const NAME_ROLES: readonly Role[] = ['player', 'first-name', 'last-name'];
const SCORE_ROLES: readonly Role[] = ['sheet', 'total', 'game', 'player-game', 'frame', 'ball'];

export const isNameRole = (role: string | undefined): boolean => NAME_ROLES.some((name) => name === role);
export const isScoreRole = (role: string | undefined): boolean => SCORE_ROLES.some((name) => name === role);

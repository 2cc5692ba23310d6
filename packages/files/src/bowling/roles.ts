import type { BowlingRole } from '@parlor/core/internal';

export type Role = BowlingRole;

const NAME_ROLES: readonly Role[] = ['player', 'first-name', 'last-name'];
const SCORE_ROLES: readonly Role[] = ['sheet', 'total', 'game', 'player-game', 'frame', 'ball'];
/** Roles that blocks side by side may share one column for. */
export const SHARED_ROLES: readonly Role[] = ['date', 'number', 'rules'];

export const isNameRole = (role: string | undefined): boolean =>
  NAME_ROLES.some((name) => name === role);
export const isScoreRole = (role: string | undefined): boolean =>
  SCORE_ROLES.some((name) => name === role);

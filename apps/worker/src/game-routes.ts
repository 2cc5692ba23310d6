import type { GameKind } from '@parlor/core/internal';
import { casinoRoutes } from './casino/routes.ts';
import { duelRoutes } from './duel/routes.ts';
import { triviaRoutes } from './trivia/routes.ts';
import { yahtzeeRoutes } from './yahtzee/routes.ts';

/** Each game's routes. A game that core has and this lacks is a type error. */
export const GAME_ROUTES = {
  casino: casinoRoutes,
  yahtzee: yahtzeeRoutes,
  trivia: triviaRoutes,
  duel: duelRoutes,
} satisfies Record<GameKind, unknown>;

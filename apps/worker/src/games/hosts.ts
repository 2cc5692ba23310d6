import { casino, type GameKind, trivia, yahtzee } from '@parlor/core/internal';
import { Host } from './host.ts';

export const HOSTS = {
  casino: new Host(casino),
  yahtzee: new Host(yahtzee),
  trivia: new Host(trivia),
} satisfies Record<GameKind, unknown>;

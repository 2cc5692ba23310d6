import type { GameKind } from '@parlor/core/internal';
import { roll } from './casino/roll.ts';
import type { GameCommand } from './discord/command.ts';
import { duel } from './duel/duel.ts';
import { trivia } from './trivia/trivia.ts';
import { yahtzee } from './yahtzee/yahtzee.ts';

export const GAME_COMMANDS: Readonly<Record<GameKind, GameCommand>> = {
  casino: roll,
  yahtzee,
  trivia,
  duel,
};

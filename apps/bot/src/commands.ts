import { bowling } from './bowling/bowling.ts';
import { lanes } from './bowling/lanes.ts';
import { roll } from './casino/roll.ts';
import type { Command } from './discord/command.ts';
import { parlor } from './room/parlor.ts';
import { trivia } from './trivia/trivia.ts';
import { daily } from './wallet/daily.ts';
import { wallet } from './wallet/wallet.ts';
import { yahtzee } from './yahtzee/yahtzee.ts';

export const COMMANDS: readonly Command[] = [bowling, lanes, parlor, roll, yahtzee, trivia, wallet, daily];

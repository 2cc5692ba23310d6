import { bowling } from './bowling/bowling.ts';
import { lanes } from './bowling/lanes.ts';
import { roll } from './casino/roll.ts';
import type { Command } from './discord/command.ts';
import { fair } from './fair/fair.ts';
import { help } from './help.ts';
import { leaderboard } from './leaderboard/leaderboard.ts';
import { mydata } from './privacy/mydata.ts';
import { parlor } from './room/parlor.ts';
import { trivia } from './trivia/trivia.ts';
import { daily } from './wallet/daily.ts';
import { give } from './wallet/give.ts';
import { wallet } from './wallet/wallet.ts';
import { yahtzee } from './yahtzee/yahtzee.ts';

export const COMMANDS: readonly Command[] = [
  bowling,
  lanes,
  parlor,
  roll,
  yahtzee,
  trivia,
  wallet,
  daily,
  give,
  leaderboard,
  fair,
  mydata,
  help,
];

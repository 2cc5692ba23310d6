import { bowling } from './bowling/bowling.ts';
import { roll } from './casino/roll.ts';
import type { Command } from './discord/command.ts';
import { daily } from './wallet/daily.ts';
import { wallet } from './wallet/wallet.ts';

export const COMMANDS: readonly Command[] = [bowling, roll, wallet, daily];

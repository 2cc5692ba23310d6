import { casino, http } from './api.ts';
import { bot, memory } from './bot.ts';
import { moves } from './moves.ts';

export const endToEnd = { http, casino, moves, bot, memory };

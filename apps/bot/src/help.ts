import { type Command, privately, slashCommand } from './discord/command.ts';

const GUIDE = `## Parlor
🎳 \`/bowling XX801044XXXXX3/\` scores a game, whole or ball by ball. \`/lanes\` has files, figures and standings.
🎲 \`/roll\` opens your casino table: the higher die wins. \`/roll bet:200\` plays at once.
🎯 \`/yahtzee\` is for one, for friends, or against a computer.
🎤 \`/trivia\` asks five questions for a prize, alone or as a party.
💰 \`/wallet\`, \`/daily\`, \`/give\` and \`/leaderboard\` look after your money. Each server has its own wallet.
🔐 \`/fair\` checks the dice. \`/mydata\` exports or erases your data.
⚙️ \`/parlor\` has the settings, for those with Manage Server.
-# All money is play money: it cannot be bought or cashed out.`;

export const help: Command = {
  definition: slashCommand('help', 'A short guide to Parlor'),
  usualAudience: 'player',
  run: async () => privately(GUIDE),
};

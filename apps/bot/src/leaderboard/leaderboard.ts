import { GAME_KINDS } from '@parlor/core/internal';
import { leaderboardPicture } from '@parlor/pictures';
import { BOARDS } from '@parlor/words';
import { type Command, oneOf, privately, slashCommand } from '../discord/command.ts';
import { requireServer } from '../discord/guards.ts';
import { plain } from '../discord/text.ts';

export const leaderboard: Command = {
  definition: slashCommand('leaderboard', "This server's best").addStringOption((option) =>
    option
      .setName('game')
      .setDescription('Money, unless you choose a game')
      .addChoices(Object.entries(BOARDS).map(([value, { name }]) => ({ name, value }))),
  ),

  async run({ interaction, api }) {
    requireServer(interaction);
    const game = oneOf(GAME_KINDS, interaction.options.getString('game'));
    const board = await api.leaderboard(game);
    const [leader] = board.places;
    if (!leader) return privately('Nobody is on that leaderboard yet.');
    const own =
      board.rank === null ? 'You are not in the top 100.' : `You are number **${board.rank}**.`;
    const score = BOARDS[board.game].format(leader.score);
    return {
      content: `🏆 **${plain(leader.name)}** leads with **${score}**. ${own}`,
      picture: leaderboardPicture(board),
    };
  },
};

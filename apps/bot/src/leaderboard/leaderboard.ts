import type { Answer } from '@parlor/client';
import { GAME_KINDS, LIMITS } from '@parlor/core/internal';
import { leaderboardPicture } from '@parlor/pictures';
import { BOARDS, counted } from '@parlor/words';
import { type Command, oneOf, privately, slashCommand } from '../discord/command.ts';
import { requireServer } from '../discord/guards.ts';
import { plain } from '../discord/text.ts';

function describeOwnPlace({ game, rank, places }: Answer<'leaderboard'>): string {
  if (rank !== null) return `You are number **${rank}**.`;
  if (places.length === LIMITS.leaderboardPlaces) return `You are not in the top ${places.length}.`;
  return game === 'money'
    ? 'Your wallet is empty, so it is not listed.'
    : 'You have no result here yet.';
}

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
    const { column, format } = BOARDS[board.game];
    const sharers = board.places.filter(({ rank }) => rank === 1).length - 1;
    const leads = sharers === 0 ? 'leads' : `and ${counted(sharers, 'other')} lead`;
    const unit = board.game === 'money' ? '' : ` (${column.toLowerCase()})`;
    const lead = `**${plain(leader.name)}** ${leads} with **${format(leader.score)}**${unit}`;
    return {
      content: `🏆 ${lead}. ${describeOwnPlace(board)}`,
      picture: leaderboardPicture(board),
    };
  },
};

import { formatDollars } from '@parlor/core/internal';
import { type Command, Declined, slashCommand } from '../discord/command.ts';
import type { Typed } from '../discord/interaction.ts';
import { plain } from '../discord/text.ts';

/** Whom the `player` option names. */
export function receiverOf({ options }: Typed): {
  to: string;
  toName: string;
} {
  const user = options.getUser('player', true);
  if (user.bot) throw new Declined('Bots have no wallets.');
  return { to: user.id, toName: user.displayName };
}

export const give: Command = {
  definition: slashCommand('give', 'Give some of your play money to another player')
    .addUserOption((option) =>
      option.setName('player').setDescription('Who gets it').setRequired(true),
    )
    .addStringOption((option) =>
      option.setName('amount').setDescription('Such as 250, 1.5k, 25% or all').setRequired(true),
    ),

  async run({ interaction, api }) {
    const receiver = receiverOf(interaction);
    const { name, amount } = await api.give({
      ...receiver,
      amount: interaction.options.getString('amount', true),
    });
    const money = formatDollars(amount);
    return {
      content: `🎁 **${plain(name)}** gave **${money}** to **${plain(receiver.toName)}**.`,
    };
  },
};

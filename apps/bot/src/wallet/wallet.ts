import { formatDollars } from '@parlor/core/internal';
import { type Command, privately, slashCommand } from '../discord/command.ts';
import { relativeTime } from '../discord/text.ts';

export const wallet: Command = {
  definition: slashCommand('wallet', 'See your play money'),
  private: true,

  async run({ api }) {
    const { balance, daily, nextDailyAt } = await api.wallet();
    const when = nextDailyAt ? `again ${relativeTime(nextDailyAt)}` : 'now';
    return privately(`💰 You have **${formatDollars(balance)}**. \`/daily\` pays ${formatDollars(daily)} ${when}.`);
  },
};

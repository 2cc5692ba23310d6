import { formatDollars } from '@parlor/core/internal';
import { type Command, privately, slashCommand } from '../discord/command.ts';
import { relativeTime } from '../discord/text.ts';

export const daily: Command = {
  definition: slashCommand('daily', 'Take your daily play money'),
  usualAudience: 'player',

  async run({ api }) {
    const { paid, balance, nextDailyAt } = await api.daily();
    const next = nextDailyAt ? ` The next comes ${relativeTime(nextDailyAt)}.` : '';
    return privately(
      `💰 Here is **${formatDollars(paid)}**. You now have **${formatDollars(balance)}**.${next}`,
    );
  },
};

import { expected } from '@parlor/client';
import { BOWLING_RULES, type Card, pointAt } from '@parlor/core/internal';
import { RULE_NAMES, scoreCardPicture } from '@parlor/pictures';
import { type Command, oneOf, privately, type Reply, slashCommand } from '../discord/command.ts';
import { codeBlock, plain } from '../discord/text.ts';

function cardMessage(card: Card): Reply {
  const { total, complete, maxPossible, sheet, notice } = card;
  const standing = complete ? `**${total}**` : `**${total}** so far, ${maxPossible} at best`;
  const content = `🎳 ${standing} · \`${sheet}\`${notice ? `\n-# ${plain(notice)}` : ''}`;
  return { content, picture: scoreCardPicture(card) };
}

export const bowling: Command = {
  definition: slashCommand('bowling', 'Score a bowling game, whole or in progress')
    .addStringOption((option) =>
      option
        .setName('sheet')
        .setDescription('The balls in order, such as XX801044XXXXX3/ or X 7/ 9-')
        .setRequired(true),
    )
    .addStringOption((option) =>
      option
        .setName('rules')
        .setDescription('How to score it: ten-pin unless you choose')
        .addChoices(BOWLING_RULES.map((value) => ({ name: RULE_NAMES[value], value }))),
    ),

  async run({ interaction: { options }, api }) {
    const sheet = options.getString('sheet', true);
    try {
      return cardMessage(await api.scoreSheet(sheet, oneOf(BOWLING_RULES, options.getString('rules'))));
    } catch (error) {
      const { position = 0, message } = expected(error, 'bad-sheet', 'ambiguous-sheet');
      return privately(`${codeBlock(pointAt(sheet, position))}\n${plain(message)}`);
    }
  },
};
